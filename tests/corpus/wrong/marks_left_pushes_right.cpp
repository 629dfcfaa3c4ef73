#include <iostream>
#include <queue>
using namespace std;

char a[53][53];
int d[53][53];
int n, m;
queue<int> wx, wy, qx, qy;

void wpush(int x, int y) {
    wx.push(x);
    wy.push(y);
}

bool step(int x, int y, int t) {
    if (a[x][y] == 'D') return true;
    if (a[x][y] == '.' && d[x][y] == 0) {
        d[x][y] = t;
        qx.push(x);
        qy.push(y);
    }
    return false;
}

int main()
{
    cin >> n >> m;
    for (int i = 0; i < 53; i++)
        for (int j = 0; j < 53; j++)
            a[i][j] = 'X';
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) {
            cin >> a[i][j];
            if (a[i][j] == '*') wpush(i, j);
            if (a[i][j] == 'S') { qx.push(i); qy.push(j); }
        }
    }
    for (int t = 1; !qx.empty(); t++) {
        int s = wx.size();
        while (s--) {
            int x = wx.front(), y = wy.front();
            wx.pop(); wy.pop();
            if (a[x - 1][y] == '.') { a[x - 1][y] = '*'; wpush(x - 1, y); } //위
            if (a[x + 1][y] == '.') { a[x + 1][y] = '*'; wpush(x + 1, y); } //아래
            if (a[x][y + 1] == '.') { a[x][y + 1] = '*'; wpush(x, y + 1); } //오른쪽
            if (a[x][y - 1] == '.') { a[x][y - 1] = '*'; wpush(x, y + 1); } //왼쪽
        }
        s = qx.size();
        while (s--) {
            int x = qx.front(), y = qy.front();
            qx.pop(); qy.pop();
            //cout << x << " " << y << endl;
            if (step(x - 1, y, t) || step(x + 1, y, t) || step(x, y + 1, t) || step(x, y - 1, t)) {
                cout << t << endl;
                return 0;
            }
        }
    }
    cout << "KAKTUS" << endl;
    return 0;
}
