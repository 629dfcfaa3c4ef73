#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct Info {
    short r, c;
    bool isFire;
};

string maze[1000];
int minute[1000][1000];
const int dr[] = {-1, 0, 1, 0};
const int dc[] = {0, -1, 0, 1};

int main() {
    ios_base::sync_with_stdio(false);
    cin.tie(nullptr);

    int R, C;
    cin >> R >> C;
    queue<Info> q;
    Info jihoon{};
    for (short r = 0; r < R; ++r) {
        cin >> maze[r];
        for (short c = 0; c < C; ++c) {
            if (maze[r][c] == 'F') q.push({r, c, true});
            if (maze[r][c] == 'J') jihoon = {r, c, false};
        }
    }
    q.push(jihoon);

    while (!q.empty()) {
        Info now = q.front();
        q.pop();
        for (int i = 0; i < 4; ++i) {
            short nr = now.r + dr[i];
            short nc = now.c + dc[i];
            if (nr < 0 || nr >= R || nc < 0 || nc >= C) {
                if (now.isFire) continue;
                cout << minute[now.r][now.c] + 1 << "\n";
                return 0;
            }
            if (maze[nr][nc] != '.') continue;
            maze[nr][nc] = '#';
            minute[nr][nc] = minute[now.r][now.c] + 1;
            q.push({nr, nc, now.isFire});
        }
    }
    cout << "IMPOSSIBLE\n";
}
