#include <iostream>
#include <vector>
#include <queue>
#include <tuple>
#include <cstring>
using namespace std;

enum { EMPTY, ROCK, WATER, HOME };
int r, c;
int arr[50][50], when[50][50];
bool check[50][50];
int mv[5] = { 0, 1, 0, -1, 0 };

void rain(int sy, int sx) {
	queue<tuple<int, int, int>> q;
	q.emplace(sy, sx, 0);
	when[sy][sx] = 0;
	while (!q.empty()) {
		auto [y, x, t] = q.front();
		q.pop();
		for (int k = 0; k < 4; k++) {
			int ny = y + mv[k], nx = x + mv[k + 1];
			if (ny < 0 || ny >= r || nx < 0 || nx >= c || arr[ny][nx] != EMPTY) continue;
			if (when[ny][nx] == -1) {
				when[ny][nx] = t + 1;
				q.emplace(ny, nx, t + 1);
			}
		}
	}
}

int main() {
	cin >> r >> c;
	memset(when, -1, sizeof(when));
	vector<pair<int, int>> v;
	queue<tuple<int, int, int>> q;
	for (int i = 0; i < r; i++) {
		for (int j = 0; j < c; j++) {
			char ch; cin >> ch;
			if (ch == 'X') arr[i][j] = ROCK;
			else if (ch == 'D') arr[i][j] = HOME;
			else if (ch == '*') { arr[i][j] = WATER; v.emplace_back(i, j); }
			else if (ch == 'S') { q.emplace(i, j, 0); check[i][j] = true; }
		}
	}
	for (auto& p : v) rain(p.first, p.second);

	while (!q.empty()) {
		auto [y, x, t] = q.front();
		q.pop();
		if (arr[y][x] == HOME) {
			cout << t << '\n';
			return 0;
		}
		for (int k = 0; k < 4; k++) {
			int ny = y + mv[k], nx = x + mv[k + 1];
			if (ny < 0 || ny >= r || nx < 0 || nx >= c) continue;
			if (check[ny][nx] || arr[ny][nx] == ROCK) continue;
			if (when[ny][nx] != -1 && when[ny][nx] <= t + 1) continue;
			check[ny][nx] = true;
			q.emplace(ny, nx, t + 1);
		}
	}
	cout << "KAKTUS\n";
}
