#include <stdio.h>

int R, C, wet[52][52], dist[52][52], qr[2600], qc[2600];
char a[52][53];
int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};

void pour(int r, int c, int t)
{
    wet[r][c] = t;
    for (int d = 0; d < 4; d++) {
        int nr = r + dr[d], nc = c + dc[d];
        if (a[nr][nc] == '.' && wet[nr][nc] == 0)
            pour(nr, nc, t + 1);
    }
}

int main(void)
{
    int head = 0, tail = 0;
    scanf("%d %d", &R, &C);
    for (int i = 1; i <= R; i++)
        scanf("%s", a[i] + 1);
    for (int i = 1; i <= R; i++)
        for (int j = 1; j <= C; j++) {
            if (a[i][j] == '*')
                pour(i, j, 1);
            if (a[i][j] == 'S') {
                dist[i][j] = 1;
                qr[tail] = i;
                qc[tail++] = j;
            }
        }
    while (head < tail) {
        int r = qr[head], c = qc[head];
        head++;
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (a[nr][nc] == 'D') {
                printf("%d\n", dist[r][c]);
                return 0;
            }
            if (a[nr][nc] != '.' || dist[nr][nc]) continue;
            if (wet[nr][nc] && wet[nr][nc] <= dist[r][c] + 1) continue;
            dist[nr][nc] = dist[r][c] + 1;
            qr[tail] = nr;
            qc[tail++] = nc;
        }
    }
    puts("KAKTUS");
    return 0;
}
