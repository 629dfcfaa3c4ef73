#include <bits/stdc++.h>
using namespace std;
#define ll long long
#define rep(i,n) for(int i=0;i<(n);i++)
int n, m;
vector<string> g;
bool vis[1005][1005];
int par[1005][1005];
int dx[] = {0,0,1,-1}, dy[] = {1,-1,0,0};
string dn = "RLDU";
bool valid(int x, int y) { return x >= 0 && y >= 0 && x < n && y < m && g[x][y] != '#'; }
void solve() {
    cin >> n >> m; g.resize(n);
    pair<int,int> a, b;
    rep(i, n) { cin >> g[i]; rep(j, m) { if (g[i][j] == 'A') a = {i, j}; if (g[i][j] == 'B') b = {i, j}; } }
    queue<pair<int,int>> q; q.push(a); vis[a.first][a.second] = 1;
    while (!q.empty()) {
        auto u = q.front(); q.pop();
        if (u == b) break;
        rep(k, 4) {
            int x = u.first + dx[k], y = u.second + dy[k];
            if (!valid(x, y)) continue;
            par[x][y] = k;
            if (vis[x][y]) continue;
            vis[x][y] = 1; q.push({x, y});
        }
    }
    if (!vis[b.first][b.second]) { cout << "NO\n"; return; }
    string s;
    while (b != a) {
        int k = par[b.first][b.second];
        s += dn[k];
        b.first -= dx[k]; b.second -= dy[k];
    }
    reverse(s.begin(), s.end());
    cout << "YES\n" << s.size() << "\n" << s << "\n";
}
int main() { solve(); }
