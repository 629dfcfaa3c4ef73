// Baekjoon 2178 as it is usually solved, without the judge's limit on the size. `solve` is timed beside it.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DR[] = {0, 1, 0, -1}, DC[] = {1, 0, -1, 0};

int main() {
    ios::sync_with_stdio(false);
    int rows, columns;
    cin >> rows >> columns;
    vector<string> grid(rows);
    for (string &row : grid) cin >> row;
    vector<vector<int>> cells(rows, vector<int>(columns, 0));
    queue<pair<int, int>> waiting;
    cells[0][0] = 1;
    waiting.push({0, 0});
    while (!waiting.empty()) {
        auto [r, c] = waiting.front();
        waiting.pop();
        for (int way = 0; way < 4; way++) {
            int nr = r + DR[way], nc = c + DC[way];
            if (nr < 0 || nr >= rows || nc < 0 || nc >= columns) continue;
            if (grid[nr][nc] == '0' || cells[nr][nc] > 0) continue;
            cells[nr][nc] = cells[r][c] + 1;
            waiting.push({nr, nc});
        }
    }
    cout << cells[rows - 1][columns - 1] << '\n';
}
