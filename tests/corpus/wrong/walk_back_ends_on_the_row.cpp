#include <iostream>
#include <vector>
#include <queue>
#include <algorithm>
using namespace std;
int main() {
    int h, w; cin >> h >> w;
    vector<string> lab(h);
    int ar, ac, br, bc;
    for (int i = 0; i < h; i++) {
        cin >> lab[i];
        for (int j = 0; j < w; j++) {
            if (lab[i][j] == 'A') { ar = i; ac = j; }
            if (lab[i][j] == 'B') { br = i; bc = j; }
        }
    }
    vector<string> came(h, string(w, '?'));
    queue<pair<int,int>> q;
    auto visit = [&](int r, int c, char d) {
        if (r < 0 || c < 0 || r >= h || c >= w || lab[r][c] == '#' || came[r][c] != '?') return;
        came[r][c] = d;
        q.push({r, c});
    };
    visit(ar, ac, 'A');
    while (!q.empty()) {
        int r = q.front().first, c = q.front().second; q.pop();
        visit(r + 1, c, 'D'); visit(r - 1, c, 'U');
        visit(r, c + 1, 'R'); visit(r, c - 1, 'L');
    }
    if (came[br][bc] == '?') { cout << "NO\n"; return 0; }
    string way;
    while (br != ar && bc != ac) {
        char d = came[br][bc];
        way.push_back(d);
        if (d == 'D') br--; else if (d == 'U') br++; else if (d == 'R') bc--; else bc++;
    }
    reverse(way.begin(), way.end());
    cout << "YES\n" << way.size() << "\n" << way << "\n";
}
