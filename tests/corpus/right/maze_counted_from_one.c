#include <stdio.h>

int map[102][102], dist[102][102];
int qr[10001], qc[10001];
int front, rear;
int dr[4] = {0, 1, 0, -1};
int dc[4] = {1, 0, -1, 0};

void enqueue(int r, int c)
{
    qr[rear] = r;
    qc[rear] = c;
    rear++;
}

int main(void)
{
    int n, m, i, j;
    scanf("%d %d", &n, &m);
    for (i = 1; i <= n; i++)
        for (j = 1; j <= m; j++)
            scanf("%1d", &map[i][j]);

    dist[1][1] = 1;
    enqueue(1, 1);
    while (front < rear) {
        int r = qr[front];
        int c = qc[front];
        front++;
        for (i = 0; i < 4; i++) {
            int nr = r + dr[i];
            int nc = c + dc[i];
            if (nr < 1 || nr > n || nc < 1 || nc > m)
                continue;
            if (map[nr][nc] == 1 && dist[nr][nc] == 0) {
                dist[nr][nc] = dist[r][c] + 1;
                enqueue(nr, nc);
            }
        }
    }
    printf("%d\n", dist[n][m]);
    return 0;
}
