// Baekjoon 7576 as it is usually solved. `solve` is timed beside it.
#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int DR[] = {0, 1, 0, -1}, DC[] = {1, 0, -1, 0};

int main() {
    ios::sync_with_stdio(false);
    int columns, rows;
    cin >> columns >> rows;
    vector<vector<int>> box(rows, vector<int>(columns));
    queue<pair<int, int>> waiting;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) {
            cin >> box[r][c];
            if (box[r][c] == 1) waiting.push({r, c});
        }
    }
    while (!waiting.empty()) {
        auto [r, c] = waiting.front();
        waiting.pop();
        for (int way = 0; way < 4; way++) {
            int nr = r + DR[way], nc = c + DC[way];
            if (nr < 0 || nr >= rows || nc < 0 || nc >= columns || box[nr][nc] != 0) continue;
            box[nr][nc] = box[r][c] + 1;
            waiting.push({nr, nc});
        }
    }
    int last = 1;
    for (const vector<int> &row : box) {
        if (count(row.begin(), row.end(), 0) > 0) {
            cout << "-1\n";
            return 0;
        }
        last = max(last, *max_element(row.begin(), row.end()));
    }
    cout << last - 1 << '\n';
}
