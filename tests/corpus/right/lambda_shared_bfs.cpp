#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;
using Table = vector<vector<int>>;
constexpr int INF = 1 << 20;

int main() {
    int rows, cols;
    cin >> rows >> cols;
    vector<string> g(rows);
    for (auto &line : g) cin >> line;

    auto bfs = [&](char from, auto allowed) {
        Table dist(rows, vector<int>(cols, INF));
        queue<int> q;
        for (int id = 0; id < rows * cols; id++) {
            if (g[id / cols][id % cols] == from) {
                dist[id / cols][id % cols] = 0;
                q.push(id);
            }
        }
        for (; !q.empty(); q.pop()) {
            int r = q.front() / cols, c = q.front() % cols;
            for (int k = 0; k < 4; k++) {
                int nr = r + "2101"[k] - '1', nc = c + "1210"[k] - '1';
                if (min(nr, nc) < 0 || nr >= rows || nc >= cols) continue;
                if (dist[nr][nc] < INF || !allowed(nr, nc, dist[r][c] + 1)) continue;
                dist[nr][nc] = dist[r][c] + 1;
                q.push(nr * cols + nc);
            }
        }
        return dist;
    };

    Table wet = bfs('*', [&](int r, int c, int) { return g[r][c] != 'X' && g[r][c] != 'D'; });
    Table hog = bfs('S', [&](int r, int c, int t) { return g[r][c] != 'X' && t < wet[r][c]; });

    int best = INF;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++)
            if (g[r][c] == 'D') best = hog[r][c];
    cout << (best == INF ? "KAKTUS" : to_string(best)) << endl;
}
