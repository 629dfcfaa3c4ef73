#include <stdio.h>
#define MAX 1000
typedef struct { int x, y; } Point;
Point queue[MAX * 10];
int front = 0, rear = 0;
int tomato[MAX][MAX];
int vx[4] = {1, -1, 0, 0}, vy[4] = {0, 0, 1, -1};

void enqueue(int x, int y) {
    queue[rear].x = x;
    queue[rear].y = y;
    rear++;
}

Point dequeue(void) {
    return queue[front++];
}

int main(void) {
    int m, n, i, j, max = 0;
    scanf("%d %d", &m, &n);
    for (i = 0; i < n; i++)
        for (j = 0; j < m; j++) {
            scanf("%d", &tomato[i][j]);
            if (tomato[i][j] == 1) enqueue(j, i);
        }
    while (front < rear) {
        Point p = dequeue();
        for (i = 0; i < 4; i++) {
            int x = p.x + vx[i], y = p.y + vy[i];
            if (x >= 0 && x < m && y >= 0 && y < n && tomato[y][x] == 0) {
                tomato[y][x] = tomato[p.y][p.x] + 1;
                enqueue(x, y);
            }
        }
    }
    for (i = 0; i < n; i++)
        for (j = 0; j < m; j++) {
            if (tomato[i][j] == 0) { printf("-1"); return 0; }
            if (tomato[i][j] > max) max = tomato[i][j];
        }
    printf("%d", max - 1);
    return 0;
}
