#include <iostream>
#include <queue>
using namespace std;

struct Pos {
	int y, x;
};

int M, N;
int board[1000][1000];
int dy[4] = { -1, 0, 1, 0 };
int dx[4] = { 0, 1, 0, -1 };

int main() {
	ios_base::sync_with_stdio(0);
	cin.tie(0);
	cin >> M >> N;
	queue<Pos> Q;
	int unripe = 0;
	for (int y = 0; y < N; y++) {
		for (int x = 0; x < M; x++) {
			cin >> board[y][x];
			if (board[y][x] == 1) Q.push({ y, x });
			else if (board[y][x] == 0) unripe++;
		}
	}
	int day = 0;
	while (!Q.empty() && unripe > 0) {
		int today = Q.size();
		while (today--) {
			Pos cur = Q.front();
			Q.pop();
			for (int d = 0; d < 4; d++) {
				int ny = cur.y + dy[d];
				int nx = cur.x + dx[d];
				if (ny < 0 || nx < 0 || ny >= N || nx >= M) continue;
				if (board[ny][nx] != 0) continue;
				board[ny][nx] = 1;
				unripe--;
				Q.push({ ny, nx });
			}
		}
		day++;
	}
	if (unripe > 0) cout << -1 << '\n';
	else cout << day << '\n';
	return 0;
}
