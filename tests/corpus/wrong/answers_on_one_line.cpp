#include <bits/stdc++.h>
using namespace std;
typedef pair<int, int> pii;

int main() {
    cin.tie(0)->sync_with_stdio(0);
    int t; cin >> t;
    vector<pii> D = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    while (t--) {
        int w, h; cin >> w >> h;
        vector<string> b(h);
        for (auto &s : b) cin >> s;
        vector<vector<int>> vis(h, vector<int>(w, 0));
        vector<pii> fire, me;
        for (int i = 0; i < h; i++) for (int j = 0; j < w; j++) {
            if (b[i][j] == '*') fire.emplace_back(i, j);
            if (b[i][j] == '@') me.emplace_back(i, j), vis[i][j] = 1, b[i][j] = '.';
        }
        // 이제 불이 붙으려는 칸
        auto soon = [&](int y, int x) {
            for (auto d : D) {
                int a = y + d.first, c = x + d.second;
                if (a >= 0 && c >= 0 && a < h && c < w && b[a][c] == '*') return true;
            }
            return false;
        };
        auto oob = [&](int y, int x) { return y < 0 || x < 0 || y >= h || x >= w; };
        int ans = 0;
        while (!me.empty() && !ans) {
            vector<pii> nm, nf;
            for (auto p : me) for (auto d : D) {
                int y = p.first + d.first, x = p.second + d.second;
                if (oob(y, x)) { ans = vis[p.first][p.second]; continue; }
                if (vis[y][x] || b[y][x] != '.' || soon(y, x)) continue;
                vis[y][x] = vis[p.first][p.second] + 1;
                nm.emplace_back(y, x);
            }
            for (auto p : fire) for (auto d : D) {
                int y = p.first + d.first, x = p.second + d.second;
                if (oob(y, x) || b[y][x] != '.') continue;
                b[y][x] = '*';
                nf.emplace_back(y, x);
            }
            me.swap(nm);
            fire.swap(nf);
        }
        if (ans) cout << ans << '\n';
        else cout << "IMPOSSIBLE";
    }
}
