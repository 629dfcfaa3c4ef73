#include <iostream>
#include <queue>
using namespace std;
int R, C;
char forest[51][51];
int dist[51][51];
int dr[4] = {1, -1, 0, 0}, dc[4] = {0, 0, 1, -1};
void spread(queue<pair<int, int>> water) {
    int count = water.size();
    while (count--) {
        int r = water.front().first, c = water.front().second;
        water.pop();
        for (int k = 0; k < 4; k++) {
            int nr = r + dr[k], nc = c + dc[k];
            if (nr < 0 || nc < 0 || nr >= R || nc >= C) continue;
            if (forest[nr][nc] != '.' && forest[nr][nc] != 'S') continue;
            forest[nr][nc] = '*';
            water.push({nr, nc});
        }
    }
}
int main() {
    cin >> R >> C;
    queue<pair<int, int>> water, hog;
    for (int i = 0; i < R; i++)
        for (int j = 0; j < C; j++) {
            cin >> forest[i][j];
            if (forest[i][j] == '*') water.push({i, j});
            if (forest[i][j] == 'S') hog.push({i, j});
        }
    while (!hog.empty()) {
        spread(water);
        int count = hog.size();
        while (count--) {
            int r = hog.front().first, c = hog.front().second;
            hog.pop();
            for (int k = 0; k < 4; k++) {
                int nr = r + dr[k], nc = c + dc[k];
                if (nr < 0 || nc < 0 || nr >= R || nc >= C) continue;
                if (forest[nr][nc] == 'D') {
                    cout << dist[r][c] + 1;
                    return 0;
                }
                if (forest[nr][nc] != '.') continue;
                forest[nr][nc] = 'S';
                dist[nr][nc] = dist[r][c] + 1;
                hog.push({nr, nc});
            }
        }
    }
    cout << "KAKTUS";
}
