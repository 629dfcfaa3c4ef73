#include <iostream>
#include <queue>
using namespace std;

class Pos {
public:
	int r, c;
	Pos(int a, int b) : r(a), c(b) {}
};
int R, C;
char forest[50][50];
int dr[4] = { 0,1,0,-1 }, dc[4] = { 1,0,-1,0 };
queue<Pos> hog, mul;

bool moveHog() {
	for (int n = hog.size(); n > 0; n--) {
		Pos p = hog.front(); hog.pop();
		if (forest[p.r][p.c] == '*') continue; // 익사
		for (int i = 0; i < 4; i++) {
			int r = p.r + dr[i], c = p.c + dc[i];
			if (r < 0 || r >= R || c < 0 || c >= C) continue;
			if (forest[r][c] == 'D') return true;
			if (forest[r][c] == '.') {
				forest[r][c] = 'S';
				hog.push(Pos(r, c));
			}
		}
	}
	return false;
}
void moveWater() {
	for (int n = mul.size(); n > 0; n--) {
		Pos p = mul.front(); mul.pop();
		for (int i = 0; i < 4; i++) {
			int r = p.r + dr[i], c = p.c + dc[i];
			if (r < 0 || r >= R || c < 0 || c >= C) continue;
			if (forest[r][c] == '.') {
				forest[r][c] = '*';
				mul.push(Pos(r, c));
			}
			else if (forest[r][c] == 'S') {
				forest[r][c] = '*';
			}
		}
	}
}
int main() {
	cin >> R >> C;
	for (int i = 0; i < R; i++)
		for (int j = 0; j < C; j++) {
			cin >> forest[i][j];
			if (forest[i][j] == 'S') hog.push(Pos(i, j));
			if (forest[i][j] == '*') mul.push(Pos(i, j));
		}
	int time = 0;
	while (!hog.empty()) {
		time++;
		if (moveHog()) { cout << time << endl; return 0; }
		moveWater();
	}
	cout << "KAKTUS" << endl;
	return 0;
}
