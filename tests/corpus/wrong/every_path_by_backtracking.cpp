#include <cstdio>
#include <queue>
#include <algorithm>
#define INF 987654321
using namespace std;
int r, c, ans = INF;
char a[55][55];
int w[55][55];
bool chk[55][55];
int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, 1, 0, -1};

void dfs(int y, int x, int t) {
    if (t >= ans) return; // 가지치기
    if (a[y][x] == 'D') {
        ans = min(ans, t);
        return;
    }
    for (int i = 0; i < 4; i++) {
        int ny = y + dr[i], nx = x + dc[i];
        if (ny < 0 || nx < 0 || ny >= r || nx >= c) continue;
        if (chk[ny][nx] || a[ny][nx] == 'X' || w[ny][nx] <= t + 1) continue;
        chk[ny][nx] = true;
        dfs(ny, nx, t + 1);
        chk[ny][nx] = false;
    }
}
int main() {
    scanf("%d %d", &r, &c);
    queue<pair<int, int> > q;
    int sy, sx;
    for (int i = 0; i < r; i++) {
        scanf("%s", a[i]);
        for (int j = 0; j < c; j++) {
            w[i][j] = INF;
            if (a[i][j] == '*') { w[i][j] = 0; q.push({i, j}); }
            if (a[i][j] == 'S') sy = i, sx = j;
        }
    }
    while (!q.empty()) {
        int y = q.front().first, x = q.front().second; q.pop();
        for (int i = 0; i < 4; i++) {
            int ny = y + dr[i], nx = x + dc[i];
            if (ny < 0 || nx < 0 || ny >= r || nx >= c) continue;
            if (w[ny][nx] != INF || a[ny][nx] == 'X' || a[ny][nx] == 'D') continue;
            w[ny][nx] = w[y][x] + 1;
            q.push({ny, nx});
        }
    }
    chk[sy][sx] = true;
    dfs(sy, sx, 0);
    if (ans == INF) printf("KAKTUS\n");
    else printf("%d\n", ans);
    return 0;
}
