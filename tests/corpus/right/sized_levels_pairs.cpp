#include <bits/stdc++.h>
using namespace std;
#define X first
#define Y second

int R, C;
string board[51];
bool visited[51][51];
queue<pair<int, int>> waterQ, moveQ;
const int dx[] = {1, 0, -1, 0};
const int dy[] = {0, 1, 0, -1};

bool OOB(int x, int y) { return x < 0 || x >= R || y < 0 || y >= C; }

void flood() {
    int sz = waterQ.size();
    for (int k = 0; k < sz; k++) {
        auto cur = waterQ.front(); waterQ.pop();
        for (int dir = 0; dir < 4; dir++) {
            int nx = cur.X + dx[dir];
            int ny = cur.Y + dy[dir];
            if (OOB(nx, ny) || board[nx][ny] != '.') continue;
            board[nx][ny] = '*';
            waterQ.push({nx, ny});
        }
    }
}

bool walk() {
    int sz = moveQ.size();
    while (sz--) {
        auto cur = moveQ.front(); moveQ.pop();
        for (int dir = 0; dir < 4; dir++) {
            int nx = cur.X + dx[dir];
            int ny = cur.Y + dy[dir];
            if (OOB(nx, ny) || visited[nx][ny]) continue;
            if (board[nx][ny] == 'D') return true;
            if (board[nx][ny] == '*' || board[nx][ny] == 'X') continue;
            visited[nx][ny] = true;
            moveQ.push({nx, ny});
        }
    }
    return false;
}

int main() {
    ios::sync_with_stdio(0);
    cin.tie(0);
    cin >> R >> C;
    for (int i = 0; i < R; i++) {
        cin >> board[i];
        for (int j = 0; j < C; j++) {
            if (board[i][j] == '*') waterQ.push({i, j});
            if (board[i][j] == 'S') {
                moveQ.push({i, j});
                visited[i][j] = true;
            }
        }
    }
    for (int t = 1; !moveQ.empty(); t++) {
        flood();
        if (walk()) {
            cout << t;
            return 0;
        }
    }
    cout << "KAKTUS";
}
