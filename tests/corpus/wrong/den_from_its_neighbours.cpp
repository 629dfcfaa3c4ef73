#include <iostream>
#include <queue>
#include <cstring>
#include <algorithm>
using namespace std;

struct Point {
	int y, x;
	Point() {}
	Point(int _y, int _x) : y(_y), x(_x) {}
};

const int dy[] = { 0,0,1,-1 };
const int dx[] = { 1,-1,0,0 };
int N, M;
char field[60][60];
int wt[60][60], st[60][60];
bool chk[60][60];
Point S, D;

bool inside(int y, int x) { return y >= 0 && y < N && x >= 0 && x < M; }

void bfs(queue<Point> q, int t[][60], bool isWater) {
	while (q.size()) {
		Point p = q.front();
		q.pop();
		for (int i = 0; i < 4; i++) {
			Point n(p.y + dy[i], p.x + dx[i]);
			if (!inside(n.y, n.x) || chk[n.y][n.x]) continue;
			if (field[n.y][n.x] != '.') continue;
			if (!isWater && wt[n.y][n.x] != 0 && wt[n.y][n.x] <= t[p.y][p.x] + 1) continue;
			chk[n.y][n.x] = true;
			t[n.y][n.x] = t[p.y][p.x] + 1;
			q.push(n);
		}
	}
}

int main() {
	queue<Point> a, b;
	cin >> N >> M;
	for (int i = 0; i < N; i++) {
		cin >> field[i];
		for (int j = 0; j < M; j++) {
			if (field[i][j] == '*') { a.push(Point(i, j)); wt[i][j] = 1; }
			else if (field[i][j] == 'S') { S = Point(i, j); b.push(S); st[i][j] = 1; }
			else if (field[i][j] == 'D') D = Point(i, j);
		}
	}
	bfs(a, wt, true);
	memset(chk, false, sizeof(chk));
	bfs(b, st, false);

	// 굴 주변 확인
	int ans = 1e9;
	for (int i = 0; i < 4; i++) {
		int y = D.y + dy[i], x = D.x + dx[i];
		if (!inside(y, x) || field[y][x] == 'X' || field[y][x] == '*') continue;
		ans = min(ans, st[y][x]);
	}
	if (ans == 1e9 || ans == 0) cout << "KAKTUS";
	else cout << ans;
}
