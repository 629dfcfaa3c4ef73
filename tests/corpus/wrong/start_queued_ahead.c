#include <stdio.h>

struct node {
    int y, x, time;
    char who;
} q[2600];
char map[50][51];

int main(void)
{
    int r, c, front = 0, rear = 0;
    int dy[4] = {-1, 1, 0, 0}, dx[4] = {0, 0, -1, 1};

    scanf("%d %d", &r, &c);
    for (int i = 0; i < r; i++)
        scanf("%s", map[i]);
    for (int i = 0; i < r; i++)
        for (int j = 0; j < c; j++)
            if (map[i][j] == 'S')
                q[rear++] = (struct node){i, j, 0, 'S'};
    for (int i = 0; i < r; i++)
        for (int j = 0; j < c; j++)
            if (map[i][j] == '*')
                q[rear++] = (struct node){i, j, 0, '*'};

    while (front < rear) {
        struct node cur = q[front++];
        for (int k = 0; k < 4; k++) {
            int y = cur.y + dy[k], x = cur.x + dx[k];
            if (y < 0 || y >= r || x < 0 || x >= c)
                continue;
            if (map[y][x] == 'D' && cur.who == 'S') {
                printf("%d", cur.time + 1);
                return 0;
            }
            if (map[y][x] == '.') {
                map[y][x] = cur.who;
                q[rear++] = (struct node){y, x, cur.time + 1, cur.who};
            }
        }
    }
    printf("KAKTUS");
    return 0;
}
