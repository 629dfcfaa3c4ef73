#include <bits/stdc++.h>
using namespace std;
typedef pair<int, int> pii;

int w, h;
char bd[1002][1002];
int fireAt[1002][1002], dist[1002][1002];
int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};
queue<pii> fq, sq;

void solve() {
    cin >> w >> h;
    while (!sq.empty()) sq.pop();
    for (int y = 0; y < h; y++) {
        cin >> bd[y];
        for (int x = 0; x < w; x++) {
            fireAt[y][x] = -1;
            dist[y][x] = -1;
            if (bd[y][x] == '*') fq.push({x, y}), fireAt[y][x] = 0;
            if (bd[y][x] == '@') sq.push({x, y}), dist[y][x] = 0;
        }
    }
    while (fq.size()) {
        int x = fq.front().first, y = fq.front().second;
        fq.pop();
        for (int i = 0; i < 4; i++) {
            int nx = x + dx[i], ny = y + dy[i];
            if (nx < 0 || ny < 0 || nx >= w || ny >= h) continue;
            if (bd[ny][nx] == '#' || fireAt[ny][nx] >= 0) continue;
            fireAt[ny][nx] = fireAt[y][x] + 1;
            fq.push({nx, ny});
        }
    }
    while (sq.size()) {
        int x = sq.front().first, y = sq.front().second;
        sq.pop();
        for (int i = 0; i < 4; i++) {
            int nx = x + dx[i], ny = y + dy[i];
            if (nx < 0 || ny < 0 || nx >= w || ny >= h) {
                cout << dist[y][x] + 1 << '\n';
                return;
            }
            if (bd[ny][nx] == '#' || dist[ny][nx] >= 0) continue;
            if (fireAt[ny][nx] != -1 && fireAt[ny][nx] <= dist[y][x] + 1) continue;
            dist[ny][nx] = dist[y][x] + 1;
            sq.push({nx, ny});
        }
    }
    cout << "IMPOSSIBLE\n";
}

int main() {
    ios_base::sync_with_stdio(false);
    int tc;
    cin >> tc;
    while (tc--) solve();
}
