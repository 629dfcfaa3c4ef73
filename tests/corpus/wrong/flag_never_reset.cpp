#include <iostream>
#include <vector>
#include <string>
using namespace std;
typedef pair<int, int> pii;

int dx[4] = {1, -1, 0, 0};
int dy[4] = {0, 0, 1, -1};
bool escaped;
int w, h, result;

void solve() {
    cin >> w >> h;
    vector<string> v(h);
    vector<pii> fire, man;
    for (int y = 0; y < h; y++) {
        cin >> v[y];
        for (int x = 0; x < w; x++) {
            if (v[y][x] == '*') fire.push_back(pii(x, y));
            if (v[y][x] == '@') man.push_back(pii(x, y));
        }
    }
    for (int t = 1; !man.empty() && !escaped; t++) {
        vector<pii> nf, nm;
        for (pii p : fire)
            for (int k = 0; k < 4; k++) {
                int x = p.first + dx[k], y = p.second + dy[k];
                if (x < 0 || y < 0 || x >= w || y >= h || v[y][x] != '.') continue;
                v[y][x] = '*';
                nf.push_back(pii(x, y));
            }
        for (pii p : man)
            for (int k = 0; k < 4; k++) {
                int x = p.first + dx[k], y = p.second + dy[k];
                if (x < 0 || y < 0 || x >= w || y >= h) {
                    escaped = true;
                    result = t;
                } else if (v[y][x] == '.') {
                    v[y][x] = '@';
                    nm.push_back(pii(x, y));
                }
            }
        fire.swap(nf);
        man.swap(nm);
    }
    if (escaped) cout << result << '\n';
    else cout << "IMPOSSIBLE\n";
}

int main() {
    ios::sync_with_stdio(false);
    int T;
    cin >> T;
    while (T--) solve();
}
