#include <cstdio>
#include <queue>
using namespace std;

struct P { int y, x, t; };
int R, C;
int a[60][60]; // 0 빈칸 1 돌 2 물 3 굴
int wet[60][60];
int chk[60][60];
int py[] = { 0, 1, 0, -1 }, px[] = { 1, 0, -1, 0 };
queue<P> wq, sq;

void input() {
    scanf("%d %d", &R, &C);
    for (int i = 0; i < 60; i++)
        for (int j = 0; j < 60; j++) wet[i][j] = 987654321;
    for (int i = 1; i <= R; i++) {
        for (int j = 1; j <= C; j++) {
            char ch;
            scanf(" %c", &ch);
            switch (ch) {
            case 'S':
                sq.push({ i, j, 0 });
                chk[i][j] = 1;
                break;
            case 'D':
                a[i][j] = 3;
                break;
            case 'X':
                a[i][j] = 1;
            case '*':
                a[i][j] = 2;
                wet[i][j] = 0;
                wq.push({ i, j, 0 });
                break;
            }
        }
    }
    for (int j = 0; j <= C + 1; j++) a[0][j] = a[R + 1][j] = 1;
    for (int i = 0; i <= R + 1; i++) a[i][0] = a[i][R + 1] = 1;
}

int solve() {
    while (wq.size()) {
        P p = wq.front(); wq.pop();
        for (int d = 0; d < 4; d++) {
            P n = { p.y + py[d], p.x + px[d], p.t + 1 };
            if (a[n.y][n.x] != 0) continue;
            a[n.y][n.x] = 2;
            wet[n.y][n.x] = n.t;
            wq.push(n);
        }
    }
    while (sq.size()) {
        P p = sq.front(); sq.pop();
        if (a[p.y][p.x] == 3) return p.t;
        for (int d = 0; d < 4; d++) {
            P n = { p.y + py[d], p.x + px[d], p.t + 1 };
            if (a[n.y][n.x] == 1 || chk[n.y][n.x]) continue;
            if (wet[n.y][n.x] <= n.t) continue;
            chk[n.y][n.x] = 1;
            sq.push(n);
        }
    }
    return -1;
}

int main() {
    input();
    int r = solve();
    if (r == -1) puts("KAKTUS");
    else printf("%d\n", r);
}
