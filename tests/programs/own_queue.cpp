// A right solution with a queue class of its own. The hedgehog moves first, and may drown afterwards.
#include <cstdio>

struct Cell { int row, column; };

class Line {
    Cell cells[2500] = {};
    int first = 0, end = 0;

public:
    void push(Cell cell) { cells[end++] = cell; }
    Cell pop() { return cells[first++]; }
    int size() const { return end - first; }
};

const int DOWN[] = {0, 1, 0, -1}, RIGHT[] = {1, 0, -1, 0};
char forest[53][53];
Line water, hedgehog;

int main() {
    int rows, columns;
    if (scanf("%d %d", &rows, &columns) != 2) return 1;
    for (int r = 1; r <= rows; r++) {
        if (scanf("%s", forest[r] + 1) != 1) return 1;
        for (int c = 1; c <= columns; c++) {
            if (forest[r][c] == '*') water.push({r, c});
            if (forest[r][c] == 'S') hedgehog.push({r, c});
        }
    }
    for (int second = 1; hedgehog.size() > 0; second++) {
        for (int left = hedgehog.size(); left > 0; left--) {
            Cell at = hedgehog.pop();
            if (forest[at.row][at.column] == '*') continue;
            for (int way = 0; way < 4; way++) {
                int r = at.row + DOWN[way], c = at.column + RIGHT[way];
                if (forest[r][c] == 'D') {
                    printf("%d\n", second);
                    return 0;
                }
                if (forest[r][c] != '.') continue;
                forest[r][c] = 'S';
                hedgehog.push({r, c});
            }
        }
        for (int left = water.size(); left > 0; left--) {
            Cell at = water.pop();
            for (int way = 0; way < 4; way++) {
                int r = at.row + DOWN[way], c = at.column + RIGHT[way];
                if (forest[r][c] != '.' && forest[r][c] != 'S') continue;
                forest[r][c] = '*';
                water.push({r, c});
            }
        }
    }
    puts("KAKTUS");
}
