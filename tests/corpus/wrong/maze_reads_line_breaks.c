#include <stdio.h>
char map[101][101];
int dist[101][101];
typedef struct { int x, y; } pt;
pt Q[10001];
int fr, re;
void enq(int x, int y, int d) { Q[re].x = x; Q[re].y = y; re++; dist[x][y] = d; }
pt deq() { return Q[fr++]; }
int main() {
    int n, m, i, j;
    scanf("%d %d\n", &n, &m);
    for (i = 0; i < n; i++)
        for (j = 0; j < m; j++)
            scanf("%c", &map[i][j]);
    enq(0, 0, 1);
    while (fr != re) {
        pt p = deq();
        int d = dist[p.x][p.y] + 1;
        if (p.x + 1 < n && map[p.x + 1][p.y] == '1' && !dist[p.x + 1][p.y]) enq(p.x + 1, p.y, d);
        if (p.y + 1 < m && map[p.x][p.y + 1] == '1' && !dist[p.x][p.y + 1]) enq(p.x, p.y + 1, d);
        if (p.x > 0 && map[p.x - 1][p.y] == '1' && !dist[p.x - 1][p.y]) enq(p.x - 1, p.y, d);
        if (p.y > 0 && map[p.x][p.y - 1] == '1' && !dist[p.x][p.y - 1]) enq(p.x, p.y - 1, d);
    }
    printf("%d", dist[n - 1][m - 1]);
    return 0;
}
