#include <iostream>
#include <vector>
#include <queue>
#include <cstring>
using namespace std;
const int INF = 1e9;
int R, C;
char a[1001][1001];
int fire[1001][1001], dist[1001][1001];
bool vis[1001][1001];
int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};
vector<pair<int,int>> fires;

void fireBfs(int sy, int sx) {
    for (int i = 0; i < R; i++) for (int j = 0; j < C; j++) vis[i][j] = false;
    queue<pair<pair<int,int>,int>> q;
    q.push({{sy, sx}, 0});
    vis[sy][sx] = true;
    while (q.size()) {
        int y = q.front().first.first, x = q.front().first.second, t = q.front().second;
        q.pop();
        fire[y][x] = min(fire[y][x], t);
        for (int i = 0; i < 4; i++) {
            int ny = y + dy[i], nx = x + dx[i];
            if (ny < 0 || ny >= R || nx < 0 || nx >= C || vis[ny][nx] || a[ny][nx] == '#') continue;
            vis[ny][nx] = true;
            q.push({{ny, nx}, t + 1});
        }
    }
}
int main() {
    cin >> R >> C;
    int jy, jx;
    for (int i = 0; i < R; i++) for (int j = 0; j < C; j++) {
        cin >> a[i][j];
        fire[i][j] = INF;
        if (a[i][j] == 'F') fires.push_back({i, j});
        if (a[i][j] == 'J') { jy = i; jx = j; }
    }
    for (auto f : fires) fireBfs(f.first, f.second);
    queue<pair<int,int>> q;
    q.push({jy, jx});
    dist[jy][jx] = 1;
    while (q.size()) {
        int y = q.front().first, x = q.front().second; q.pop();
        if (y == 0 || x == 0 || y == R - 1 || x == C - 1) { cout << dist[y][x]; return 0; }
        for (int i = 0; i < 4; i++) {
            int ny = y + dy[i], nx = x + dx[i];
            if (dist[ny][nx] || a[ny][nx] == '#' || fire[ny][nx] <= dist[y][x]) continue;
            dist[ny][nx] = dist[y][x] + 1;
            q.push({ny, nx});
        }
    }
    cout << "IMPOSSIBLE";
}
