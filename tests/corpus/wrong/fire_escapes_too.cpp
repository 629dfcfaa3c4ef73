#include <iostream>
#include <queue>
#include <cstring>
using namespace std;
int w, h, T;
char b[1001][1001];
int ft[1001][1001];
bool vis[1001][1001];
int dx[4] = {1, 0, -1, 0}, dy[4] = {0, 1, 0, -1};
struct P { int x, y, d; };

void init() {
    for (int i = 0; i < h; i++)
        for (int j = 0; j < w; j++) {
            ft[i][j] = 1e9;
            vis[i][j] = false;
        }
}

int bfs(queue<P> &q, bool isFire) {
    while (!q.empty()) {
        P p = q.front();
        q.pop();
        for (int k = 0; k < 4; k++) {
            int x = p.x + dx[k], y = p.y + dy[k];
            if (x < 0 || y < 0 || x >= h || y >= w) return p.d + 1;
            if (b[x][y] != '.') continue;
            if (ft[x][y] <= p.d + 1) continue;
            if (isFire) {
                ft[x][y] = p.d + 1;
            } else {
                if (vis[x][y]) continue;
                vis[x][y] = true;
            }
            q.push({x, y, p.d + 1});
        }
    }
    return -1;
}

int main() {
    cin >> T;
    while (T--) {
        cin >> w >> h;
        init();
        queue<P> f, s;
        for (int i = 0; i < h; i++) {
            cin >> b[i];
            for (int j = 0; j < w; j++) {
                if (b[i][j] == '*') f.push({i, j, 0});
                if (b[i][j] == '@') s.push({i, j, 0});
            }
        }
        bfs(f, true);
        int ans = bfs(s, false);
        if (ans < 0) cout << "IMPOSSIBLE\n";
        else cout << ans << "\n";
    }
}
