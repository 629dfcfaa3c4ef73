#include <iostream>
#include <vector>
#include <string>
#include <deque>
using namespace std;
typedef pair<int, int> pii;
typedef vector<vector<int>> vvi;

int ud[4] = {-1, 1, 0, 0};
int lr[4] = {0, 0, -1, 1};

void fillWater(const vector<string>& s, vvi& w, int r, int c) {
    int n = s.size(), m = s[0].size();
    deque<pii> dq(1, pii(r, c));
    w[r][c] = 0;
    while (dq.size()) {
        pii p = dq.front(); dq.pop_front();
        for (int k = 0; k < 4; ++k) {
            int a = p.first + ud[k], b = p.second + lr[k];
            if (a < 0 || a >= n || b < 0 || b >= m) continue;
            if (s[a][b] == 'X' || s[a][b] == 'D' || s[a][b] == '*') continue;
            if (w[a][b] != -1) continue;
            w[a][b] = w[p.first][p.second] + 1;
            dq.push_back(pii(a, b));
        }
    }
}

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> s(n);
    for (auto& e : s) cin >> e;
    vvi w(n, vector<int>(m, -1)), d = w;
    pii st, en;
    for (int i = 0; i < n; ++i)
        for (int j = 0; j < m; ++j) {
            if (s[i][j] == 'S') st = pii(i, j);
            else if (s[i][j] == 'D') en = pii(i, j);
            else if (s[i][j] == '*') fillWater(s, w, i, j);
        }

    deque<pii> dq(1, st);
    d[st.first][st.second] = 0;
    while (dq.size()) {
        pii p = dq.front(); dq.pop_front();
        int nd = d[p.first][p.second] + 1;
        for (int k = 0; k < 4; ++k) {
            int a = p.first + ud[k], b = p.second + lr[k];
            if (a < 0 || a >= n || b < 0 || b >= m) continue;
            if (s[a][b] == 'X' || d[a][b] != -1) continue;
            if (w[a][b] != -1 && w[a][b] <= nd) continue;
            d[a][b] = nd;
            dq.push_back(pii(a, b));
        }
    }
    if (d[en.first][en.second] == -1) cout << "KAKTUS" << endl;
    else cout << d[en.first][en.second] << endl;
}
