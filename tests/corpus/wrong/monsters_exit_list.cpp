#include <bits/stdc++.h>
using namespace std;

int n, m;
char g[1000][1001];
int from[1000][1000];
int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};

int main() {
    cin >> n >> m;
    queue<pair<int, int>> q;
    vector<pair<int, int>> exits;
    pair<int, int> a;
    for (int i = 0; i < n; i++) {
        cin >> g[i];
        for (int j = 0; j < m; j++) {
            bool edge = i == 0 || j == 0 || i == n - 1 || j == m - 1;
            if (g[i][j] == 'M') q.push({i, j});
            else if (g[i][j] == 'A') a = {i, j};
            else if (g[i][j] == '.' && edge) exits.push_back({i, j});
        }
    }
    q.push(a);
    while (!q.empty()) {
        auto [x, y] = q.front();
        q.pop();
        for (int k = 0; k < 4; k++) {
            int u = x + dx[k], v = y + dy[k];
            if (u < 0 || v < 0 || u >= n || v >= m || g[u][v] != '.') continue;
            g[u][v] = g[x][y];
            from[u][v] = k;
            q.push({u, v});
        }
    }
    for (auto [x, y] : exits) {
        if (g[x][y] != 'A') continue;
        string route;
        while (make_pair(x, y) != a) {
            int k = from[x][y];
            route.push_back("DURL"[k]);
            x -= dx[k];
            y -= dy[k];
        }
        reverse(route.begin(), route.end());
        cout << "YES\n" << route.size() << '\n' << route << '\n';
        return 0;
    }
    cout << "NO\n";
}
