#include <bits/stdc++.h>
using namespace std;

int n, m;
vector<string> g;
int par[1005][1005];
int dx[] = {1, -1, 0, 0};
int dy[] = {0, 0, 1, -1};
string letters = "DURL";

void printPath(int x, int y) {
    string path;
    while (par[x][y] != -1) {
        int d = par[x][y];
        path += letters[d];
        x -= dx[d];
        y -= dy[d];
    }
    reverse(path.begin(), path.end());
    cout << "YES\n" << path.size() << "\n" << path << "\n";
}

int main() {
    cin >> n >> m;
    g.resize(n);
    deque<pair<int, int>> q;
    for (int i = 0; i < n; i++) {
        cin >> g[i];
        for (int j = 0; j < m; j++) {
            if (g[i][j] == 'M') q.push_back({i, j});
            if (g[i][j] == 'A') {
                q.push_front({i, j});
                par[i][j] = -1;
            }
        }
    }
    while (!q.empty()) {
        auto [x, y] = q.front();
        q.pop_front();
        if (g[x][y] == 'A' && (x == 0 || y == 0 || x == n - 1 || y == m - 1)) {
            printPath(x, y);
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int a = x + dx[d];
            int b = y + dy[d];
            if (a < 0 || b < 0 || a >= n || b >= m || g[a][b] != '.') continue;
            g[a][b] = g[x][y];
            par[a][b] = d;
            q.push_back({a, b});
        }
    }
    cout << "NO\n";
}
