#include <iostream>
#include <queue>
#define endl "\n"
#define MAX 1001
using namespace std;

int w, h;
char MAP[MAX][MAX];
bool Visit[MAX][MAX];
queue<pair<int, int>> Fire, Man;
int dx[] = { 0, 0, 1, -1 };
int dy[] = { 1, -1, 0, 0 };

void Initialize()
{
    while (Fire.empty() == 0) Fire.pop();
    while (Man.empty() == 0) Man.pop();
    for (int i = 0; i < w; i++)
        for (int j = 0; j < h; j++)
            Visit[i][j] = false;
}

void Input()
{
    cin >> w >> h;
    Initialize();
    for (int i = 0; i < h; i++)
    {
        for (int j = 0; j < w; j++)
        {
            cin >> MAP[i][j];
            if (MAP[i][j] == '@') { Man.push(make_pair(i, j)); Visit[i][j] = true; }
            else if (MAP[i][j] == '*') Fire.push(make_pair(i, j));
        }
    }
}

void Move_Fire()
{
    int S = Fire.size();
    while (S--)
    {
        int x = Fire.front().first, y = Fire.front().second;
        Fire.pop();
        for (int i = 0; i < 4; i++)
        {
            int nx = x + dx[i], ny = y + dy[i];
            if (nx < 0 || ny < 0 || nx >= h || ny >= w) continue;
            if (MAP[nx][ny] == '#' || MAP[nx][ny] == '*') continue;
            MAP[nx][ny] = '*';
            Fire.push(make_pair(nx, ny));
        }
    }
}

int BFS()
{
    for (int Time = 1; Man.empty() == 0; Time++)
    {
        Move_Fire();
        int S = Man.size();
        while (S--)
        {
            int x = Man.front().first, y = Man.front().second;
            Man.pop();
            for (int i = 0; i < 4; i++)
            {
                int nx = x + dx[i], ny = y + dy[i];
                if (nx < 0 || ny < 0 || nx >= h || ny >= w) return Time;
                if (MAP[nx][ny] == '.' && Visit[nx][ny] == false)
                {
                    Visit[nx][ny] = true;
                    Man.push(make_pair(nx, ny));
                }
            }
        }
    }
    return -1;
}

int main(void)
{
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    int Tc;
    cin >> Tc;
    for (int T = 1; T <= Tc; T++)
    {
        Input();
        int R = BFS();
        if (R == -1) cout << "IMPOSSIBLE" << endl;
        else cout << R << endl;
    }
    return 0;
}
