#include <bits/stdc++.h>
using namespace std;

int n, m, wet[50][50], dist[50][50];
string s[50];
int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};

int main() {
    cin >> n >> m;
    queue<pair<int, int>> wq, hq;
    for (int i = 0; i < n; i++) {
        cin >> s[i];
        for (int j = 0; j < m; j++) {
            wet[i][j] = s[i][j] == '*' ? 0 : 1e9;
            dist[i][j] = s[i][j] == 'S' ? 0 : -1;
            if (s[i][j] == '*') wq.push({i, j});
            if (s[i][j] == 'S') hq.push({i, j});
        }
    }
    while (!wq.empty()) {
        auto [y, x] = wq.front();
        wq.pop();
        for (int d = 0; d < 4; d++) {
            int ny = y + dy[d], nx = x + dx[d];
            if (ny < 0 || nx < 0 || ny >= n || nx >= m || s[ny][nx] != '.') continue;
            if (wet[ny][nx] < wet[y][x] + 1) continue;
            wet[ny][nx] = wet[y][x] + 1;
            wq.push({ny, nx});
        }
    }
    while (!hq.empty()) {
        auto [y, x] = hq.front();
        hq.pop();
        if (s[y][x] == 'D') {
            cout << dist[y][x];
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int ny = y + dy[d], nx = x + dx[d];
            if (ny < 0 || nx < 0 || ny >= n || nx >= m || s[ny][nx] == 'X') continue;
            if (dist[ny][nx] != -1 || wet[ny][nx] <= dist[y][x] + 1) continue;
            dist[ny][nx] = dist[y][x] + 1;
            hq.push({ny, nx});
        }
    }
    cout << "KAKTUS";
}
