#include <iostream>
#include <queue>
#include <cstring>
#include <vector>
using namespace std;
#define X first
#define Y second
string board[52];
int wt[52][52], dist[52][52];
bool vis[52][52];
int n, m, cnt;
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};

void flood(int a, int b) {
	memset(vis, 0, sizeof(vis));
	queue<pair<int,int>> Q;
	Q.push({a, b}); vis[a][b] = 1; wt[a][b] = 0;
	while (!Q.empty()) {
		auto cur = Q.front(); Q.pop();
		for (int dir = 0; dir < 4; dir++) {
			int nx = cur.X + dx[dir], ny = cur.Y + dy[dir];
			if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
			if (vis[nx][ny] || board[nx][ny] == 'X' || board[nx][ny] == 'D' || board[nx][ny] == '*') continue;
			if (wt[nx][ny] <= wt[cur.X][cur.Y] + 1) break;
			vis[nx][ny] = 1;
			wt[nx][ny] = wt[cur.X][cur.Y] + 1;
			Q.push({nx, ny});
		}
	}
}
int main(void) {
	ios::sync_with_stdio(0); cin.tie(0);
	cin >> n >> m;
	for (int i = 0; i < n; i++) {
		cin >> board[i];
		fill(wt[i], wt[i] + m, 1000000);
		fill(dist[i], dist[i] + m, -1);
	}
	queue<pair<int,int>> Q;
	for (int i = 0; i < n; i++)
		for (int j = 0; j < m; j++) {
			if (board[i][j] == '*') flood(i, j);
			if (board[i][j] == 'S') { Q.push({i, j}); dist[i][j] = 0; }
		}
	while (!Q.empty()) {
		auto cur = Q.front(); Q.pop();
		if (board[cur.X][cur.Y] == 'D') { cout << dist[cur.X][cur.Y]; return 0; }
		for (int dir = 0; dir < 4; dir++) {
			int nx = cur.X + dx[dir], ny = cur.Y + dy[dir];
			if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
			if (dist[nx][ny] >= 0 || board[nx][ny] == 'X') continue;
			if (wt[nx][ny] <= dist[cur.X][cur.Y] + 1) continue;
			dist[nx][ny] = dist[cur.X][cur.Y] + 1;
			Q.push({nx, ny});
		}
	}
	cout << "KAKTUS";
}
