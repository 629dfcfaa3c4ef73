#include <bits/stdc++.h>
using namespace std;
using ll = long long;
#define f first
#define s second
#define FOR(i,a,b) for (int i = (a); i < (b); ++i)

int h[4] = {-1, 1, 0, 0};
int v[4] = {0, 0, 1, -1};
char name[4] = {'U', 'D', 'L', 'R'};
bool seen[1000][1000];
int from[1000][1000];

void setIO(string p) {
    freopen((p + ".in").c_str(), "r", stdin);
    freopen((p + ".out").c_str(), "w", stdout);
}

int main() {
    int n, m;
    cin >> n >> m;
    pair<int,int> A, B;
    FOR(i,0,n) {
        string row; cin >> row;
        FOR(j,0,m) {
            if (row[j] == '#') seen[i][j] = true;
            else if (row[j] == 'A') A = {i, j};
            else if (row[j] == 'B') B = {i, j};
        }
    }
    queue<pair<int,int>> q;
    q.push(A);
    seen[A.f][A.s] = true;
    while (!q.empty()) {
        auto u = q.front(); q.pop();
        FOR(k,0,4) {
            pair<int,int> w = {u.f + h[k], u.s + v[k]};
            if (w.f < 0 || w.f >= n || w.s < 0 || w.s >= m || seen[w.f][w.s]) continue;
            seen[w.f][w.s] = true;
            from[w.f][w.s] = k;
            q.push(w);
        }
    }
    if (!seen[B.f][B.s]) { cout << "NO\n"; return 0; }
    stack<char> st;
    while (B != A) {
        int k = from[B.f][B.s];
        st.push(name[k]);
        B = {B.f - h[k], B.s - v[k]};
    }
    cout << "YES\n" << st.size() << "\n";
    while (!st.empty()) { cout << st.top(); st.pop(); }
    cout << "\n";
}
