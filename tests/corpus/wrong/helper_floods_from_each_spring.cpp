#include <iostream>
#include <vector>
#include <deque>
using namespace std;
int N, M;
vector<string> v;
vector<vector<int>> fl, di;
int mv[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};
void fillFrom(int a, int b) {
    deque<pair<int,int>> dq;
    dq.push_back(make_pair(a, b));
    fl[a][b] = 0;
    while (!dq.empty()) {
        int x = dq[0].first, y = dq[0].second;
        dq.pop_front();
        for (auto &m : mv) {
            int p = x + m[0], q = y + m[1];
            if (p < 0 || p >= N || q < 0 || q >= M) continue;
            if (v[p][q] != '.' && v[p][q] != 'S') continue;
            if (fl[p][q] != 10000) continue;
            fl[p][q] = fl[x][y] + 1;
            dq.push_back(make_pair(p, q));
        }
    }
}
int main() {
    cin >> N >> M;
    v.resize(N); fl.assign(N, vector<int>(M, 10000)); di.assign(N, vector<int>(M, -1));
    for (auto &s : v) cin >> s;
    deque<pair<int,int>> dq;
    for (int i = 0; i < N; i++) for (int j = 0; j < M; j++) {
        if (v[i][j] == '*') fillFrom(i, j);
        if (v[i][j] == 'S') { dq.push_back({i, j}); di[i][j] = 0; }
    }
    while (!dq.empty()) {
        int x = dq[0].first, y = dq[0].second;
        dq.pop_front();
        if (v[x][y] == 'D') { cout << di[x][y] << endl; return 0; }
        for (auto &m : mv) {
            int p = x + m[0], q = y + m[1];
            if (p < 0 || p >= N || q < 0 || q >= M) continue;
            if (v[p][q] == 'X' || di[p][q] >= 0 || fl[p][q] <= di[x][y] + 1) continue;
            di[p][q] = di[x][y] + 1;
            dq.push_back({p, q});
        }
    }
    cout << "KAKTUS" << endl;
}
