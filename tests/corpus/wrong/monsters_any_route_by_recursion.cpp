#include <iostream>
#include <vector>
#include <queue>
#include <string>
using namespace std;

const int INF = 1e9;
int n, m;
vector<string> lab;
vector<vector<int>> mon;
vector<vector<bool>> seen;
string route;
int di[] = {-1, 0, 1, 0}, dj[] = {0, 1, 0, -1};

bool ok(int i, int j) {
    return i >= 0 && j >= 0 && i < n && j < m && lab[i][j] != '#';
}

bool escape(int i, int j, int t) {
    if (!ok(i, j) || seen[i][j] || mon[i][j] <= t) return false;
    seen[i][j] = true;
    if (i == 0 || j == 0 || i == n - 1 || j == m - 1) return true;
    for (int k = 0; k < 4; k++) {
        route.push_back("URDL"[k]);
        if (escape(i + di[k], j + dj[k], t + 1)) return true;
        route.pop_back();
    }
    return false;
}

int main() {
    cin >> n >> m;
    lab.resize(n);
    mon.assign(n, vector<int>(m, INF));
    seen.assign(n, vector<bool>(m));
    queue<pair<int, int>> q;
    int si = 0, sj = 0;
    for (int i = 0; i < n; i++) {
        cin >> lab[i];
        for (int j = 0; j < m; j++) {
            if (lab[i][j] == 'M') { mon[i][j] = 0; q.push({i, j}); }
            else if (lab[i][j] == 'A') { si = i; sj = j; }
        }
    }
    while (!q.empty()) {
        int i = q.front().first, j = q.front().second;
        q.pop();
        for (int k = 0; k < 4; k++) {
            int a = i + di[k], b = j + dj[k];
            if (ok(a, b) && mon[a][b] == INF) {
                mon[a][b] = mon[i][j] + 1;
                q.push({a, b});
            }
        }
    }
    if (escape(si, sj, 0)) cout << "YES\n" << route.size() << "\n" << route << "\n";
    else cout << "NO\n";
}
