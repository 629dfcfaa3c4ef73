/* A right solution whose one queue serves the flood first, and then the hedgehog. */
#include <stdio.h>

struct cell { int row, column; };

static const int down[] = {0, 1, 0, -1}, right[] = {1, 0, -1, 0};
static char forest[53][53];
static int wet[53][53], reached[53][53], first, end;
static struct cell line[5000];

static void put(int row, int column) {
    line[end].row = row;
    line[end].column = column;
    end++;
}

static struct cell take(void) { return line[first++]; }

int main(void) {
    int rows, columns;
    struct cell start = {0, 0};
    if (scanf("%d %d", &rows, &columns) != 2) return 1;
    for (int r = 1; r <= rows; r++) {
        if (scanf("%s", forest[r] + 1) != 1) return 1;
        for (int c = 1; c <= columns; c++) {
            if (forest[r][c] == 'S') start.row = r, start.column = c;
            if (forest[r][c] == '*') wet[r][c] = 1, put(r, c);
        }
    }
    while (first < end) {
        struct cell at = take();
        for (int way = 0; way < 4; way++) {
            int r = at.row + down[way], c = at.column + right[way];
            if (forest[r][c] != '.' || wet[r][c]) continue;
            wet[r][c] = wet[at.row][at.column] + 1;
            put(r, c);
        }
    }
    reached[start.row][start.column] = 1;
    put(start.row, start.column);
    while (first < end) {
        struct cell at = take();
        int next = reached[at.row][at.column] + 1;
        for (int way = 0; way < 4; way++) {
            int r = at.row + down[way], c = at.column + right[way];
            if (forest[r][c] == 'D') {
                printf("%d\n", next - 1);
                return 0;
            }
            if (forest[r][c] != '.' || reached[r][c] || (wet[r][c] && wet[r][c] <= next)) continue;
            reached[r][c] = next;
            put(r, c);
        }
    }
    puts("KAKTUS");
    return 0;
}
