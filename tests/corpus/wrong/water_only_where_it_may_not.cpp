#include <iostream>
#include <vector>
#include <string>
#include <queue>
using namespace std;

struct Point { int x, y; };
const int NONE = 987654321;
const Point dirs[4] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

void fillWater(const vector<string>& g, vector<vector<int>>& wt, Point s) {
    int h = g.size(), w = g[0].size();
    queue<Point> q;
    q.push(s);
    wt[s.y][s.x] = 0;
    while (!q.empty()) {
        Point p = q.front();
        q.pop();
        for (Point d : dirs) {
            Point n = {p.x + d.x, p.y + d.y};
            if (n.x < 0 || n.x >= w || n.y < 0 || n.y >= h) continue;
            if (g[n.y][n.x] == '.' && g[n.y][n.x] != 'S') continue;
            if (wt[n.y][n.x] <= wt[p.y][p.x] + 1) continue;
            wt[n.y][n.x] = wt[p.y][p.x] + 1;
            q.push(n);
        }
    }
}

int run(const vector<string>& g, const vector<vector<int>>& wt, Point s) {
    int h = g.size(), w = g[0].size();
    vector<vector<int>> dist(h, vector<int>(w, NONE));
    queue<Point> q;
    q.push(s);
    dist[s.y][s.x] = 0;
    while (!q.empty()) {
        Point p = q.front();
        q.pop();
        int t = dist[p.y][p.x];
        if (g[p.y][p.x] == 'D') return t;
        for (Point d : dirs) {
            Point n = {p.x + d.x, p.y + d.y};
            if (n.x < 0 || n.x >= w || n.y < 0 || n.y >= h) continue;
            if (g[n.y][n.x] == 'X' || dist[n.y][n.x] != NONE) continue;
            if (t + 1 >= wt[n.y][n.x]) continue;
            dist[n.y][n.x] = t + 1;
            q.push(n);
        }
    }
    return -1;
}

int main() {
    int h, w;
    cin >> h >> w;
    vector<string> g(h);
    for (auto& s : g) cin >> s;
    vector<vector<int>> wt(h, vector<int>(w, NONE));
    Point start = {0, 0};
    for (int y = 0; y < h; y++) {
        for (int x = 0; x < w; x++) {
            if (g[y][x] == '*') fillWater(g, wt, {x, y});
            else if (g[y][x] == 'S') start = {x, y};
        }
    }
    int ans = run(g, wt, start);
    if (ans < 0) cout << "KAKTUS" << endl;
    else cout << ans << endl;
}
