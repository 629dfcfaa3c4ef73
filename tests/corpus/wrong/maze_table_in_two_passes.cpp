#include <algorithm>
#include <iostream>
#include <string>
using namespace std;
string maze[105];
int best[105][105];
int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n; i++) cin >> maze[i];
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) best[i][j] = 100000;
    best[0][0] = 1;
    int di[4] = {1, -1, 0, 0}, dj[4] = {0, 0, 1, -1};
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                if (maze[i][j] == '0') continue;
                for (int k = 0; k < 4; k++) {
                    int a = i + di[k], b = j + dj[k];
                    if (a < 0 || b < 0 || a >= n || b >= m) continue;
                    best[i][j] = min(best[i][j], best[a][b] + 1);
                }
            }
    cout << best[n - 1][m - 1] << "\n";
}
