#include <stdio.h>
char m[60][60];
int qx[10000], qy[10000], kind[10000];
int front, rear;
int r, c, cnt;
int used[60][60];
int px[4] = {1, -1, 0, 0};
int py[4] = {0, 0, 1, -1};

void push(int x, int y, int k) {
    qx[rear] = x;
    qy[rear] = y;
    kind[rear] = k;
    used[x][y] = 1;
    rear++;
}

int main() {
    int i, j, sx, sy, found = 0;
    scanf("%d%d", &r, &c);
    for (i = 1; i <= r; i++) scanf("%s", m[i] + 1);
    for (i = 1; i <= r; i++) {
        for (j = 1; j <= c; j++) {
            if (m[i][j] == '*') push(i, j, 0);
            if (m[i][j] == 'S') sx = i, sy = j;
        }
    }
    push(sx, sy, 1);
    while (front < rear && !found) {
        int x = qx[front], y = qy[front], k = kind[front];
        front++;
        if (k == 1) cnt++;
        for (i = 0; i < 4; i++) {
            int nx = x + px[i], ny = y + py[i];
            if (k == 1 && m[nx][ny] == 'D') found = 1;
            if (m[nx][ny] == '.' && used[nx][ny] == 0) push(nx, ny, k);
        }
    }
    if (found == 1) printf("%d", cnt);
    else printf("KAKTUS");
    return 0;
}
