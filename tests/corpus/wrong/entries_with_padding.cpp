#include <iostream>
#include <queue>
using namespace std;

struct Node { int y, x, t; bool fire; };
char a[1001][1001];
bool chk[1001][1001];
int W, H;
const int my[] = {-1, 1, 0, 0}, mx[] = {0, 0, -1, 1};

int escape()
{
    queue<Node> q;
    Node me;
    for (int i = 0; i < H; i++)
        for (int j = 0; j < W; j++)
        {
            cin >> a[i][j];
            if (a[i][j] == '*') { q.push({i, j, 0, true}); chk[i][j] = true; }
            if (a[i][j] == '@') { me = {i, j, 0, false}; chk[i][j] = true; }
        }
    q.push(me);
    while (!q.empty())
    {
        Node c = q.front();
        q.pop();
        for (int k = 0; k < 4; k++)
        {
            int y = c.y + my[k], x = c.x + mx[k];
            if (y < 0 || x < 0 || y >= H || x >= W)
            {
                if (!c.fire) return c.t + 1;
                continue;
            }
            if (chk[y][x] || a[y][x] == '#') continue;
            chk[y][x] = true;
            q.push({y, x, c.t + 1, c.fire});
        }
    }
    return -1;
}

int main()
{
    ios_base::sync_with_stdio(false);
    int tc;
    cin >> tc;
    while (tc--)
    {
        cin >> W >> H;
        int r = escape();
        if (r < 0) cout << "IMPOSSIBLE\n";
        else cout << r << '\n';
    }
}
