#include <iostream>
#include <queue>
using namespace std;
int R, C;
char MAP[51][51];
bool visit[51][51];
int dx[] = { 0,0,1,-1 };
int dy[] = { 1,-1,0,0 };
pair<int, int> S, W = { -1,-1 };
queue<pair<int, int>> wq;
queue<pair<pair<int, int>, int>> q;

void Water() {
	int sz = wq.size();
	while (sz--) {
		int x = wq.front().first, y = wq.front().second;
		wq.pop();
		for (int i = 0; i < 4; i++) {
			int nx = x + dx[i], ny = y + dy[i];
			if (nx >= 0 && ny >= 0 && nx < R && ny < C && MAP[nx][ny] == '.') {
				MAP[nx][ny] = '*';
				wq.push(make_pair(nx, ny));
			}
		}
	}
}
int main() {
	cin >> R >> C;
	for (int i = 0; i < R; i++)
		for (int j = 0; j < C; j++) {
			cin >> MAP[i][j];
			if (MAP[i][j] == 'S') { S = { i,j }; MAP[i][j] = '.'; }
			if (MAP[i][j] == '*') W = { i,j };
		}
	if (W.first != -1) wq.push(W);
	q.push(make_pair(S, 0));
	visit[S.first][S.second] = true;
	while (!q.empty()) {
		int sz = q.size();
		while (sz--) {
			int x = q.front().first.first;
			int y = q.front().first.second;
			int cnt = q.front().second;
			q.pop();
			//cout << x << " " << y << endl;
			if (MAP[x][y] == '*') continue;
			if (MAP[x][y] == 'D') { cout << cnt << endl; return 0; }
			for (int i = 0; i < 4; i++) {
				int nx = x + dx[i], ny = y + dy[i];
				if (nx < 0 || ny < 0 || nx >= R || ny >= C) continue;
				if (visit[nx][ny] || MAP[nx][ny] == 'X' || MAP[nx][ny] == '*') continue;
				visit[nx][ny] = true;
				q.push(make_pair(make_pair(nx, ny), cnt + 1));
			}
		}
		Water(); // 물 이동
	}
	cout << "KAKTUS" << endl;
}
