#include <iostream>
#include <vector>
#include <deque>
using namespace std;

int row, col, answer;
char g[1000][1000];
int visitF[1000][1000];
int visitJ[1000][1000];
const int dy[] = { 0,1,0,-1 };
const int dx[] = { 1,0,-1,0 };

int main()
{
    cin >> row >> col;
    deque<pair<int, int>> dq;
    int jy = 0, jx = 0;
    for (int y = 0; y < row; ++y)
        for (int x = 0; x < col; ++x)
        {
            cin >> g[y][x];
            if (g[y][x] == 'F') { dq.emplace_back(x, y); visitF[y][x] = 1; }
            if (g[y][x] == 'J') { jy = y; jx = x; }
        }

    while (dq.size() != 0)
    {
        int x = dq[0].first, y = dq[0].second;
        dq.pop_front();
        for (int i = 0; i < 4; ++i)
        {
            int ny = y + dy[i], nx = x + dx[i];
            if (ny >= 0 && nx >= 0 && ny < row && nx < col && g[ny][nx] != '#' && !visitF[ny][nx])
            {
                visitF[ny][nx] = visitF[y][x] + 1;
                dq.emplace_back(nx, ny);
            }
        }
    }

    dq.emplace_back(jx, jy);
    visitJ[jy][jx] = 1;
    while (dq.size() != 0)
    {
        int x = dq[0].first, y = dq[0].second;
        dq.pop_front();
        //cout << y << " " << x << endl;
        for (int i = 0; i < 4; ++i)
        {
            int ny = y + dy[i], nx = x + dx[i];
            if (ny < 0 || nx < 0 || ny >= row || nx >= col)
            {
                answer = visitJ[y][x];
                break;
            }
            if (g[ny][nx] != '.' || visitJ[ny][nx]) continue;
            if (visitF[ny][nx] != 0 && visitF[ny][nx] <= visitJ[y][x] + 1) continue;
            visitJ[ny][nx] = visitJ[y][x] + 1;
            dq.emplace_back(nx, ny);
        }
    }
    if (answer > 0) cout << answer << '\n';
    else cout << "IMPOSSIBLE" << '\n';
    return 0;
}
