// Baekjoon 3055: two BFS queues that share one clock.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DR[] = {0, 1, 0, -1}, DC[] = {1, 0, -1, 0};

int main() {
    int rows, columns;
    cin >> rows >> columns;
    vector<string> grid(rows);
    queue<pair<int, int>> water, hedgehog;
    for (int r = 0; r < rows; r++) {
        cin >> grid[r];
        for (int c = 0; c < columns; c++) {
            if (grid[r][c] == '*') water.push({r, c});
            if (grid[r][c] == 'S') hedgehog.push({r, c});
        }
    }

    for (int second = 1; !hedgehog.empty(); second++) {
        // The water goes first, so a cell that floods in this second is already closed.
        for (int left = water.size(); left > 0; left--) {  // the saved size: one level only
            auto [r, c] = water.front();
            water.pop();
            for (int way = 0; way < 4; way++) {
                int nr = r + DR[way], nc = c + DC[way];
                if (nr < 0 || nr >= rows || nc < 0 || nc >= columns) continue;
                if (grid[nr][nc] == '.' || grid[nr][nc] == 'S') {
                    grid[nr][nc] = '*';
                    water.push({nr, nc});
                }
            }
        }
        for (int left = hedgehog.size(); left > 0; left--) {
            auto [r, c] = hedgehog.front();
            hedgehog.pop();
            for (int way = 0; way < 4; way++) {
                int nr = r + DR[way], nc = c + DC[way];
                if (nr < 0 || nr >= rows || nc < 0 || nc >= columns) continue;
                if (grid[nr][nc] == 'D') {
                    cout << second << '\n';
                    return 0;
                }
                if (grid[nr][nc] == '.') {
                    grid[nr][nc] = 'S';  // marked when pushed, so it is pushed once
                    hedgehog.push({nr, nc});
                }
            }
        }
    }
    cout << "KAKTUS\n";
}
