#include <bits/stdc++.h>
using namespace std;
#define rep(i,n) for (int i = 0; i < (n); i++)
int dx[] = {-1, 1, 0, 0};
int dy[] = {0, 0, -1, 1};
string name = "UDRL";
char g[1005][1005];
int from[1005][1005];
bool vis[1005][1005];
int main() {
    int n, m, sx, sy, ex, ey;
    cin >> n >> m;
    rep(i, n) rep(j, m) {
        cin >> g[i][j];
        if (g[i][j] == 'A') sx = i, sy = j;
        if (g[i][j] == 'B') ex = i, ey = j;
    }
    queue<array<int,2>> q;
    q.push({sx, sy}); vis[sx][sy] = 1;
    while (q.size()) {
        auto [x, y] = q.front(); q.pop();
        rep(k, 4) {
            int a = x + dx[k], b = y + dy[k];
            if (a < 0 || b < 0 || a >= n || b >= m || vis[a][b] || g[a][b] == '#') continue;
            vis[a][b] = 1; from[a][b] = k;
            q.push({a, b});
        }
    }
    if (!vis[ex][ey]) return puts("NO"), 0;
    string p;
    while (ex != sx || ey != sy) {
        int k = from[ex][ey];
        p += name[k];
        ex -= dx[k]; ey -= dy[k];
    }
    reverse(p.begin(), p.end());
    cout << "YES\n" << p.size() << "\n" << p << "\n";
}
