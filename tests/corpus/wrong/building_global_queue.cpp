#include <iostream>
#include <queue>
using namespace std;

struct Cell { int y, x, t; bool fire; };
char room[1001][1001];
int W, H;
int dy[4] = {1, 0, -1, 0}, dx[4] = {0, 1, 0, -1};
queue<Cell> q;

int bfs() {
    while (!q.empty()) {
        Cell c = q.front();
        q.pop();
        for (int i = 0; i < 4; i++) {
            int y = c.y + dy[i], x = c.x + dx[i];
            if (y < 0 || x < 0 || y >= H || x >= W) {
                if (!c.fire) return c.t + 1;
            } else if (room[y][x] == '.') {
                room[y][x] = c.fire ? '*' : '@';
                q.push({y, x, c.t + 1, c.fire});
            }
        }
    }
    return -1;
}

int main() {
    int T;
    cin >> T;
    while (T--) {
        cin >> W >> H;
        Cell me = {0, 0, 0, false};
        for (int y = 0; y < H; y++) {
            cin >> room[y];
            for (int x = 0; x < W; x++) {
                if (room[y][x] == '*') q.push({y, x, 0, true});
                if (room[y][x] == '@') me = {y, x, 0, false};
            }
        }
        q.push(me);
        int ans = bfs();
        if (ans < 0) cout << "IMPOSSIBLE\n";
        else cout << ans << "\n";
    }
}
