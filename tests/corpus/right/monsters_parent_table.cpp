#include <bits/stdc++.h>
using namespace std;
#define rep(i, n) for (int i = 0; i < (n); i++)

const int di[] = {-1, 0, 1, 0}, dj[] = {0, 1, 0, -1};
const string name = "URDL";

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> s(n);
    rep(i, n) cin >> s[i];
    vector<vector<int>> best(n, vector<int>(m, INT_MAX)), par(n, vector<int>(m, -1));
    queue<array<int, 2>> q;
    int si = 0, sj = 0;
    rep(i, n) rep(j, m) {
        if (s[i][j] == 'M') best[i][j] = 0, q.push({i, j});
        if (s[i][j] == 'A') si = i, sj = j;
    }
    rep(phase, 2) {
        if (phase == 1) {
            best[si][sj] = 0;
            q.push({si, sj});
        }
        while (!q.empty()) {
            auto [i, j] = q.front();
            q.pop();
            if (phase == 1 && (i == 0 || j == 0 || i == n - 1 || j == m - 1)) {
                string path;
                while (i != si || j != sj) {
                    int k = par[i][j];
                    path += name[k];
                    i -= di[k];
                    j -= dj[k];
                }
                reverse(path.begin(), path.end());
                cout << "YES\n" << path.size() << "\n" << path << "\n";
                return 0;
            }
            rep(k, 4) {
                int a = i + di[k], b = j + dj[k];
                if (a < 0 || b < 0 || a >= n || b >= m || s[a][b] == '#') continue;
                if (best[i][j] + 1 < best[a][b]) {
                    best[a][b] = best[i][j] + 1;
                    par[a][b] = k;
                    q.push({a, b});
                }
            }
        }
    }
    cout << "NO\n";
}
