/* Right for Baekjoon 5427. It has one hand-made queue of packed cells, with the fire ahead of the runner. */
#include <stdio.h>

static char plan[1000][1001];
static int queue[1000000], seconds[1000][1000];
static int head, tail;

static int escape(int width, int height) {
    const int down[4] = {0, 1, 0, -1}, right[4] = {1, 0, -1, 0};
    int start = 0;
    head = tail = 0;
    for (int row = 0; row < height; row++) {
        if (scanf("%1000s", plan[row]) != 1) return 0;
        for (int column = 0; column < width; column++) {
            if (plan[row][column] == '*') queue[tail++] = row * 1000 + column;
            if (plan[row][column] == '@') start = row * 1000 + column;
        }
    }
    queue[tail++] = start;
    seconds[start / 1000][start % 1000] = 0;
    while (head < tail) {
        int cell = queue[head++], row = cell / 1000, column = cell % 1000;
        for (int way = 0; way < 4; way++) {
            int r = row + down[way], c = column + right[way];
            if (r < 0 || c < 0 || r >= height || c >= width) {
                if (plan[row][column] == '@') return seconds[row][column] + 1;
            } else if (plan[r][c] == '.') {
                plan[r][c] = plan[row][column];
                seconds[r][c] = seconds[row][column] + 1;
                queue[tail++] = r * 1000 + c;
            }
        }
    }
    return 0;
}

int main(void) {
    int cases, width, height;
    if (scanf("%d", &cases) != 1) return 1;
    while (cases-- > 0 && scanf("%d %d", &width, &height) == 2) {
        int time = escape(width, height);
        if (time) printf("%d\n", time);
        else puts("IMPOSSIBLE");
    }
    return 0;
}
