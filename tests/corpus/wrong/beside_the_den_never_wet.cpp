#include <iostream>
#include <vector>
#include <queue>
#include <algorithm>
using namespace std;
typedef vector<vector<int>> Grid;
int R, C;
vector<string> v;
int dir[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

Grid bfs(char from) {
    Grid d(R, vector<int>(C, -1));
    queue<int> q;
    for (int i = 0; i < R * C; i++) {
        if (v[i / C][i % C] == from) {
            d[i / C][i % C] = 0;
            q.push(i);
        }
    }
    while (!q.empty()) {
        int y = q.front() / C, x = q.front() % C;
        q.pop();
        for (auto &k : dir) {
            int ny = y + k[0], nx = x + k[1];
            if (ny < 0 || ny >= R || nx < 0 || nx >= C) continue;
            if (d[ny][nx] != -1 || v[ny][nx] == 'X' || v[ny][nx] == 'D') continue;
            d[ny][nx] = d[y][x] + 1;
            q.push(ny * C + nx);
        }
    }
    return d;
}

int main() {
    cin >> R >> C;
    v.resize(R);
    for (auto &s : v) cin >> s;
    Grid w = bfs('*');
    Grid h = bfs('S');
    int best = 987654321;
    for (int y = 0; y < R; y++) {
        for (int x = 0; x < C; x++) {
            if (v[y][x] != 'D') continue;
            for (auto &k : dir) {
                int ny = y + k[0], nx = x + k[1];
                if (ny < 0 || ny >= R || nx < 0 || nx >= C) continue;
                if (h[ny][nx] == -1) continue;
                if (h[ny][nx] < w[ny][nx]) {
                    best = h[ny][nx] + 1;
                }
            }
        }
    }
    if (best == 987654321) cout << "KAKTUS\n";
    else cout << best << '\n';
}
