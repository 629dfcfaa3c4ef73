#include <iostream>
#include <queue>
#include <string>
#include <tuple>
using namespace std;

int r, c;
string miro[1000];
int mx[4] = {-1, 1, 0, 0};
int my[4] = {0, 0, -1, 1};
queue<tuple<int, int, int>> q;

int escape() {
    while (!q.empty()) {
        auto [y, x, t] = q.front();
        q.pop();
        char me = miro[y][x];
        if (me == 'J' && (y == 0 || x == 0 || y == r - 1 || x == c - 1)) return t + 1;
        for (int i = 0; i < 4; i++) {
            int yy = y + my[i];
            int xx = x + mx[i];
            if (yy < 0 || xx < 0 || yy >= r || xx >= c) continue;
            if (miro[yy][xx] == '#' || miro[yy][xx] == 'F') continue;
            if (me == 'J' && miro[yy][xx] == 'J') continue;
            miro[yy][xx] = me;
            q.emplace(yy, xx, t + 1);
        }
    }
    return -1;
}

int main() {
    cin.tie(nullptr)->sync_with_stdio(false);
    cin >> r >> c;
    for (int i = 0; i < r; i++) cin >> miro[i];
    for (char who : {'J', 'F'})
        for (int i = 0; i < r; i++)
            for (int j = 0; j < c; j++)
                if (miro[i][j] == who) q.emplace(i, j, 0);
    int res = escape();
    if (res == -1) cout << "IMPOSSIBLE";
    else cout << res;
}
