#include <iostream>
#include <vector>
using namespace std;

int r, c;
char f[52][52];
int ay[4] = {0, 1, 0, -1}, ax[4] = {1, 0, -1, 0};

void rise() {
    for (int i = 1; i <= r; i++) {
        for (int j = 1; j <= c; j++) {
            if (f[i][j] != '*') continue;
            for (int k = 0; k < 4; k++) {
                if (f[i + ay[k]][j + ax[k]] == '.') f[i + ay[k]][j + ax[k]] = '*';
            }
        }
    }
}

int main() {
    cin >> r >> c;
    vector<pair<int, int>> cur;
    for (int i = 1; i <= r; i++)
        for (int j = 1; j <= c; j++) {
            cin >> f[i][j];
            if (f[i][j] == 'S') cur.emplace_back(i, j);
        }
    for (int sec = 1; !cur.empty(); sec++) {
        rise();
        vector<pair<int, int>> next;
        for (auto p : cur) {
            for (int k = 0; k < 4; k++) {
                int y = p.first + ay[k], x = p.second + ax[k];
                if (f[y][x] == 'D') {
                    cout << sec << '\n';
                    return 0;
                }
                if (f[y][x] == '.') {
                    f[y][x] = 'S';
                    next.emplace_back(y, x);
                }
            }
        }
        cur.swap(next);
    }
    cout << "KAKTUS\n";
}
