#include <stdio.h>
typedef struct { int x, y, t; char k; } item;
item Q[100];
int front, rear;
char map[51][51];
int R, C;
void enq(int x, int y, int t, char k) {
    Q[rear].x = x; Q[rear].y = y; Q[rear].t = t; Q[rear].k = k;
    rear++;
}
item deq(void) { return Q[front++]; }
int main(void) {
    int i, j, dx[4] = {0,1,0,-1}, dy[4] = {1,0,-1,0};
    scanf("%d %d", &R, &C);
    for (i = 0; i < R; i++) scanf("%s", map[i]);
    for (i = 0; i < R; i++) for (j = 0; j < C; j++)
        if (map[i][j] == 'S') enq(i, j, 0, 'S');
    for (i = 0; i < R; i++) for (j = 0; j < C; j++)
        if (map[i][j] == '*') enq(i, j, 0, '*');
    while (front < rear) {
        item c = deq();
        for (i = 0; i < 4; i++) {
            int x = c.x + dx[i], y = c.y + dy[i];
            if (x < 0 || y < 0 || x >= R || y >= C) continue;
            if (c.k == 'S' && map[x][y] == 'D') { printf("%d", c.t + 1); return 0; }
            if (map[x][y] == '.') {
                map[x][y] = c.k;
                enq(x, y, c.t + 1, c.k);
            }
        }
    }
    printf("KAKTUS");
    return 0;
}
