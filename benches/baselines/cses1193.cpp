// CSES 1193 as it is usually solved. `solve` is timed beside it.
#include <algorithm>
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
    vector<vector<int>> came(rows, vector<int>(columns, -1));
    queue<pair<int, int>> waiting;
    for (int r = 0; r < rows; r++) {
        cin >> grid[r];
        for (int c = 0; c < columns; c++)
            if (grid[r][c] == 'A') waiting.push({r, c});
    }
    while (!waiting.empty()) {
        auto [r, c] = waiting.front();
        waiting.pop();
        if (grid[r][c] == 'B') {
            string path;
            while (grid[r][c] != 'A') {
                int way = came[r][c];
                path += "RDLU"[way];
                r -= DR[way];
                c -= DC[way];
            }
            reverse(path.begin(), path.end());
            cout << "YES\n" << path.size() << '\n' << path << '\n';
            return 0;
        }
        for (int way = 0; way < 4; way++) {
            int nr = r + DR[way], nc = c + DC[way];
            if (nr < 0 || nr >= rows || nc < 0 || nc >= columns) continue;
            if (grid[nr][nc] == '#' || grid[nr][nc] == 'A' || came[nr][nc] >= 0) continue;
            came[nr][nc] = way;
            waiting.push({nr, nc});
        }
    }
    cout << "NO\n";
}
