#include <bits/stdc++.h>
using namespace std;

const int dx[] = {1, -1, 0, 0};
const int dy[] = {0, 0, 1, -1};
const string dir = "DURL";
char par[1005][1005];
bool vis[1005][1005];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<string> g(n);
    pair<int, int> a, b;
    for (int i = 0; i < n; i++) {
        cin >> g[i];
        for (int j = 0; j < m; j++) {
            if (g[i][j] == 'A') a = {i, j};
            if (g[i][j] == 'B') b = {i, j};
        }
    }
    queue<pair<int, int>> q;
    q.push(a);
    vis[a.first][a.second] = true;
    while (!q.empty()) {
        auto [x, y] = q.front();
        q.pop();
        for (int k = 0; k < 4; k++) {
            int nx = x + dx[k], ny = y + dy[k];
            if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
            if (vis[nx][ny] || g[nx][ny] == '#') continue;
            vis[nx][ny] = true;
            par[nx][ny] = dir[k];
            q.push({nx, ny});
        }
    }
    if (!vis[b.first][b.second]) {
        cout << "NO\n";
        return 0;
    }
    string path;
    while (b != a) {
        char c = par[b.first][b.second];
        path += c;
        int k = dir.find(c);
        b.first -= dx[k];
        b.second -= dy[k];
    }
    reverse(path.begin(), path.end());
    cout << "YES\n" << path.size() << "\n" << path << "\n";
}
