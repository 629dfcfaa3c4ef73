#include <stdio.h>
#define INF 100000

int r, c, best = INF;
char a[55][55];
int wt[55][55], chk[55][55];
int px[4] = {-1, 0, 1, 0}, py[4] = {0, -1, 0, 1};

void water(int x, int y, int t)
{
    int i;
    if (x < 1 || y < 1 || x > r || y > c) return;
    if (a[x][y] == 'D') return;
    if (wt[x][y] <= t) return;
    wt[x][y] = t;
    for (i = 0; i < 4; i++) water(x + px[i], y + py[i], t + 1);
}

void go(int x, int y, int t)
{
    int i;
    if (x < 1 || y < 1 || x > r || y > c) return;
    if (a[x][y] == 'D') {
        if (t < best) best = t;
        return;
    }
    if (a[x][y] == 'X' || wt[x][y] <= t) return;
    if (chk[x][y]) return;
    chk[x][y] = 1;
    for (i = 0; i < 4; i++) go(x + px[i], y + py[i], t + 1);
}

int main()
{
    int i, j, sx = 0, sy = 0;
    scanf("%d %d", &r, &c);
    for (i = 1; i <= r; i++) {
        scanf("%s", a[i] + 1);
        for (j = 1; j <= c; j++) wt[i][j] = INF;
    }
    for (i = 1; i <= r; i++)
        for (j = 1; j <= c; j++) {
            if (a[i][j] == '*') water(i, j, 0);
            if (a[i][j] == 'S') { sx = i; sy = j; }
        }
    go(sx, sy, 0);
    if (best == INF) printf("KAKTUS");
    else printf("%d", best);
    return 0;
}
