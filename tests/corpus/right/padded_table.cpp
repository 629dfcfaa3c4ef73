#include <iostream>
#include <queue>
using namespace std;

char a[52][52];
int wt[52][52];
bool vis[52][52];
int dr[4] = {0, 1, 0, -1};
int dc[4] = {1, 0, -1, 0};

struct Node {
    int r, c, t;
};

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < 52; i++)
        for (int j = 0; j < 52; j++) {
            a[i][j] = 'X';
            wt[i][j] = 9999;
        }
    queue<Node> w, s;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) {
            cin >> a[i][j];
            if (a[i][j] == '*') {
                wt[i][j] = 0;
                w.push({i, j, 0});
            }
            if (a[i][j] == 'S') {
                vis[i][j] = true;
                s.push({i, j, 0});
            }
        }
    while (!w.empty()) {
        Node cur = w.front();
        w.pop();
        for (int d = 0; d < 4; d++) {
            int r = cur.r + dr[d], c = cur.c + dc[d];
            if (a[r][c] != '.' || wt[r][c] != 9999) continue;
            wt[r][c] = cur.t + 1;
            w.push({r, c, cur.t + 1});
        }
    }
    while (!s.empty()) {
        Node cur = s.front();
        s.pop();
        if (a[cur.r][cur.c] == 'D') {
            cout << cur.t << '\n';
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int r = cur.r + dr[d], c = cur.c + dc[d];
            if (a[r][c] == 'X' || vis[r][c]) continue;
            if (wt[r][c] <= cur.t + 1) continue;
            vis[r][c] = true;
            s.push({r, c, cur.t + 1});
        }
    }
    cout << "KAKTUS\n";
}
