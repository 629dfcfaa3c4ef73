#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct P { int r, c, t; };
int R, C;
vector<string> mp;
vector<vector<int>> burn;
const int dr[] = {0, 0, -1, 1}, dc[] = {-1, 1, 0, 0};

bool outside(int r, int c) { return r < 0 || c < 0 || r >= R || c >= C; }

void ignite(int r, int c) {
    vector<vector<bool>> seen(R, vector<bool>(C));
    queue<P> q;
    q.push({r, c, 0});
    while (!q.empty()) {
        P p = q.front();
        q.pop();
        burn[p.r][p.c] = p.t;
        for (int i = 0; i < 4; i++) {
            int a = p.r + dr[i], b = p.c + dc[i];
            if (outside(a, b) || seen[a][b] || mp[a][b] != '.') continue;
            seen[a][b] = true;
            q.push({a, b, p.t + 1});
        }
    }
}

int main() {
    cin >> R >> C;
    mp.resize(R);
    burn.assign(R, vector<int>(C, 1 << 30));
    for (string &s : mp) cin >> s;
    queue<P> q;
    for (int i = 0; i < R; i++)
        for (int j = 0; j < C; j++) {
            if (mp[i][j] == 'F') ignite(i, j);
            if (mp[i][j] == 'J') q.push({i, j, 0});
        }
    while (!q.empty()) {
        P p = q.front();
        q.pop();
        for (int i = 0; i < 4; i++) {
            int a = p.r + dr[i], b = p.c + dc[i];
            if (outside(a, b)) {
                cout << p.t + 1 << endl;
                return 0;
            }
            if (mp[a][b] != '.' || burn[a][b] <= p.t + 1) continue;
            mp[a][b] = 'J';
            q.push({a, b, p.t + 1});
        }
    }
    cout << "IMPOSSIBLE" << endl;
}
