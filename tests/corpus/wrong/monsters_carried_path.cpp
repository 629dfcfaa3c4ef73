#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct State {
    int r, c;
    bool monster;
    string path;
};

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> lab(n);
    queue<State> q;
    State hero{0, 0, false, ""};
    for (int r = 0; r < n; r++) {
        cin >> lab[r];
        for (int c = 0; c < m; c++) {
            if (lab[r][c] == 'M') q.push({r, c, true, ""});
            if (lab[r][c] == 'A') hero = {r, c, false, ""};
        }
    }
    q.push(hero);
    const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
    while (!q.empty()) {
        State s = q.front();
        q.pop();
        if (!s.monster && (s.r == 0 || s.c == 0 || s.r == n - 1 || s.c == m - 1)) {
            cout << "YES\n" << s.path.size() << "\n" << s.path << "\n";
            return 0;
        }
        for (int k = 0; k < 4; k++) {
            int r = s.r + dr[k], c = s.c + dc[k];
            if (r < 0 || c < 0 || r >= n || c >= m || lab[r][c] != '.') continue;
            lab[r][c] = '#';
            q.push({r, c, s.monster, s.monster ? "" : s.path + "UDLR"[k]});
        }
    }
    cout << "NO\n";
}
