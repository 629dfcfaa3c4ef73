#include <iostream>
#include <queue>
#include <string>
using namespace std;

string maze[100];
bool visited[100][100];
int cnt[100][100];
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};

int main()
{
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n; i++) cin >> maze[i];
    queue<pair<int, int>> q;
    q.push(make_pair(0, 0));
    cnt[0][0] = 1;
    while (!q.empty())
    {
        int x = q.front().first;
        int y = q.front().second;
        q.pop();
        visited[x][y] = true;
        for (int i = 0; i < 4; i++)
        {
            int nx = x + dx[i];
            int ny = y + dy[i];
            if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
            if (maze[nx][ny] == '1' && !visited[nx][ny])
            {
                cnt[nx][ny] = cnt[x][y] + 1;
                q.push(make_pair(nx, ny));
            }
        }
    }
    cout << cnt[n - 1][m - 1] << endl;
}
