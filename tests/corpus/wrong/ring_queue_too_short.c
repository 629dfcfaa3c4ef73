#include <stdio.h>
#define QSIZE 100

typedef struct {
    int x, y, t;
} Pos;

Pos queue[QSIZE];
int front, rear;
char map[55][55];
int dx[4] = {0, 0, -1, 1};
int dy[4] = {-1, 1, 0, 0};

void enqueue(int x, int y, int t)
{
    queue[rear].x = x;
    queue[rear].y = y;
    queue[rear].t = t;
    rear = (rear + 1) % QSIZE;
}

Pos dequeue(void)
{
    Pos p = queue[front];
    front = (front + 1) % QSIZE;
    return p;
}

int main(void)
{
    int r, c, i, j, sx = 0, sy = 0;
    scanf("%d %d", &r, &c);
    for (i = 0; i < r; i++) {
        scanf("%s", map[i]);
        for (j = 0; j < c; j++) {
            if (map[i][j] == '*') enqueue(j, i, 0);
            else if (map[i][j] == 'S') { sx = j; sy = i; }
        }
    }
    enqueue(sx, sy, 0);

    while (front != rear) {
        Pos p = dequeue();
        char me = map[p.y][p.x];
        for (i = 0; i < 4; i++) {
            int nx = p.x + dx[i];
            int ny = p.y + dy[i];
            if (nx < 0 || ny < 0 || nx >= c || ny >= r) continue;
            if (me == 'S' && map[ny][nx] == 'D') {
                printf("%d\n", p.t + 1);
                return 0;
            }
            if (map[ny][nx] == '.') {
                map[ny][nx] = me;
                enqueue(nx, ny, p.t + 1);
            }
        }
    }
    printf("KAKTUS\n");
    return 0;
}
