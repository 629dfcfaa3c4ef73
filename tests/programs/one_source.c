/* Wrong: it keeps only the last spring, and lets nothing flood the start or a visited cell. */
#include <stdio.h>

static char grid[52][52];
static int queue[2600][3], head, tail;

static void push(int r, int c, int time) {
    queue[tail][0] = r, queue[tail][1] = c, queue[tail++][2] = time;
}

int main(void) {
    static const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
    int rows, columns, water_r = 0, water_c = 0, start_r = 0, start_c = 0;
    if (scanf("%d %d", &rows, &columns) != 2) return 1;
    for (int r = 1; r <= rows; r++) {
        if (scanf("%50s", grid[r] + 1) != 1) return 1;
        for (int c = 1; c <= columns; c++) {
            if (grid[r][c] == '*') water_r = r, water_c = c;
            if (grid[r][c] == 'S') start_r = r, start_c = c;
        }
    }
    if (water_r) push(water_r, water_c, 0);
    push(start_r, start_c, 0);
    for (; head < tail; head++)
        for (int d = 0; d < 4; d++) {
            int *from = queue[head], r = from[0] + dr[d], c = from[1] + dc[d];
            char who = grid[from[0]][from[1]];
            if (who == 'S' && grid[r][c] == 'D') return printf("%d\n", from[2] + 1), 0;
            if (grid[r][c] == '.') grid[r][c] = who, push(r, c, from[2] + 1);
        }
    puts("KAKTUS");
}
