#include <iostream>
#include <queue>
#include <string>
using namespace std;

int R, C;
string board[51];
bool visited[51][51];
int dy[4] = { 0,0,1,-1 };
int dx[4] = { 1,-1,0,0 };
queue<pair<int, int>> water, dochi;

int main() {
	cin >> R >> C;
	for (int i = 0; i < R; i++) {
		cin >> board[i];
		for (int j = 0; j < C; j++) {
			if (board[i][j] == '*') water.push({ i,j });
			else if (board[i][j] == 'S') {
				dochi.push({ i,j });
				visited[i][j] = true;
			}
		}
	}
	int minute = 0;
	while (!dochi.empty()) {
		minute++;
		// 물 먼저
		for (size_t i = 0; i < water.size(); i++) {
			int y = water.front().first;
			int x = water.front().second;
			water.pop();
			for (int d = 0; d < 4; d++) {
				int ny = y + dy[d], nx = x + dx[d];
				if (ny < 0 || nx < 0 || ny >= R || nx >= C) continue;
				if (board[ny][nx] != '.') continue;
				board[ny][nx] = '*';
				water.push({ ny,nx });
			}
		}
		// 고슴도치 이동
		for (size_t i = 0; i < dochi.size(); i++) {
			int y = dochi.front().first;
			int x = dochi.front().second;
			dochi.pop();
			for (int d = 0; d < 4; d++) {
				int ny = y + dy[d], nx = x + dx[d];
				if (ny < 0 || nx < 0 || ny >= R || nx >= C) continue;
				if (board[ny][nx] == 'D') {
					cout << minute << endl;
					return 0;
				}
				if (board[ny][nx] != '.' || visited[ny][nx]) continue;
				visited[ny][nx] = true;
				dochi.push({ ny,nx });
			}
		}
	}
	cout << "KAKTUS" << endl;
	return 0;
}
