#include <cstdio>
#include <queue>
using namespace std;
int n, m, a[101][101];
bool vis[101][101];
int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
struct P { int r, c, d; };
int main() {
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
            scanf("%1d", &a[i][j]);
    queue<P> q;
    q.push({1, 1, 1});
    vis[1][1] = true;
    while (!q.empty()) {
        P p = q.front(); q.pop();
        if (p.r == n || p.c == m) {
            printf("%d\n", p.d);
            break;
        }
        for (int i = 0; i < 4; i++) {
            int r = p.r + dr[i], c = p.c + dc[i];
            if (r < 1 || c < 1 || r > n || c > m) continue;
            if (vis[r][c] || a[r][c] == 0) continue;
            vis[r][c] = true;
            q.push({r, c, p.d + 1});
        }
    }
}
