#include <algorithm>
#include <cstdio>
using namespace std;

int w, h;
int a[1001][1001], days[1001][1001];
int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};

void ripen(int x, int y) {
    for (int i = 0; i < 4; i++) {
        int nx = x + dx[i], ny = y + dy[i];
        if (nx < 0 || ny < 0 || nx >= h || ny >= w) continue;
        if (a[nx][ny] == 0 && days[nx][ny] == 0) {
            days[nx][ny] = days[x][y] + 1;
            ripen(nx, ny);
        }
    }
}

int main() {
    scanf("%d %d", &w, &h);
    for (int i = 0; i < h; i++)
        for (int j = 0; j < w; j++) scanf("%d", &a[i][j]);
    for (int i = 0; i < h; i++)
        for (int j = 0; j < w; j++)
            if (a[i][j] == 1) ripen(i, j);
    int ans = 0;
    for (int i = 0; i < h; i++)
        for (int j = 0; j < w; j++) {
            if (a[i][j] == 0 && days[i][j] == 0) {
                puts("-1");
                return 0;
            }
            ans = max(ans, days[i][j]);
        }
    printf("%d\n", ans);
}
