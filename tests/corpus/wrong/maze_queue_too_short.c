#include <stdio.h>

int map[102][102];
int cnt[102][102];
int qx[1000], qy[1000];
int head = 0, tail = 0;

void visit(int x, int y, int d)
{
    if (map[y][x] == 0 || cnt[y][x] != 0)
        return;
    cnt[y][x] = d;
    qx[tail] = x;
    qy[tail] = y;
    tail++;
}

int main()
{
    int N, M;
    scanf("%d %d", &N, &M);
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= M; j++)
            scanf("%1d", &map[i][j]);

    visit(1, 1, 1);
    while (head < tail)
    {
        int x = qx[head];
        int y = qy[head];
        int d = cnt[y][x] + 1;
        head++;
        visit(x + 1, y, d);
        visit(x - 1, y, d);
        visit(x, y + 1, d);
        visit(x, y - 1, d);
    }
    printf("%d\n", cnt[N][M]);
    return 0;
}
