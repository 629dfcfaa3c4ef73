#include <bits/stdc++.h>
using namespace std;
typedef pair<int, int> pii;
#define FOR(i, n) for (int i = 0; i < (n); i++)

int R, C;
char g[55][55];
set<int> seen;
const int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};

inline int key(const pii &p) { return p.first * R + p.second; }
bool inRange(const pii &p) { return p.first >= 0 && p.first < R && p.second >= 0 && p.second < C; }

void spread(vector<pii> &w) {
    vector<pii> nw;
    for (auto &p : w) FOR(d, 4) {
        pii n(p.first + dy[d], p.second + dx[d]);
        if (!inRange(n)) continue;
        char &ch = g[n.first][n.second];
        if (ch == '.' || ch == 'S') ch = '*', nw.push_back(n);
    }
    w.swap(nw);
}

int main() {
    scanf("%d %d", &R, &C);
    vector<pii> w, h;
    FOR(i, R) {
        scanf("%s", g[i]);
        FOR(j, C) {
            if (g[i][j] == '*') w.push_back({i, j});
            if (g[i][j] == 'S') h.push_back({i, j});
        }
    }
    seen.insert(key(h[0]));
    for (int t = 1; h.size(); t++) {
        spread(w);
        vector<pii> nh;
        for (auto &p : h) FOR(d, 4) {
            pii n(p.first + dy[d], p.second + dx[d]);
            if (!inRange(n)) continue;
            if (g[n.first][n.second] == 'D') return !printf("%d\n", t);
            if (g[n.first][n.second] != '.' || seen.count(key(n))) continue;
            seen.insert(key(n));
            nh.push_back(n);
        }
        h = nh;
        //printf("t=%d sz=%d\n", t, (int)h.size());
    }
    puts("KAKTUS");
}
