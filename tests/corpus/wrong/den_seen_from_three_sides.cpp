#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#include <queue>
#include <algorithm>
using namespace std;

typedef struct { int y, x; } yx;
int R, C, ey, ex;
char m[53][53];
int wt[53][53], st[53][53];
int ay[4] = { -1, 1, 0, 0 };
int ax[4] = { 0, 0, -1, 1 };
queue<yx> a, b;

int main() {
	scanf("%d%d", &R, &C);
	for (int i = 0; i < 53; i++) for (int j = 0; j < 53; j++) wt[i][j] = st[i][j] = 10000;
	for (int i = 1; i <= R; i++) {
		scanf("%s", m[i] + 1);
		for (int j = 1; j <= C; j++) {
			if (m[i][j] == '*') { a.push({ i, j }); wt[i][j] = 0; }
			else if (m[i][j] == 'S') { b.push({ i, j }); st[i][j] = 0; }
			else if (m[i][j] == 'D') { ey = i; ex = j; }
		}
	}
	while (!a.empty()) {
		yx p = a.front(); a.pop();
		for (int i = 0; i < 4; i++) {
			int y = p.y + ay[i], x = p.x + ax[i];
			if (y < 1 || x < 1 || y > R || x > C || wt[y][x] != 10000) continue;
			if (m[y][x] != 'X' || m[y][x] != 'D') {
				wt[y][x] = wt[p.y][p.x] + 1;
				a.push({ y, x });
			}
		}
	}
	while (!b.empty()) {
		yx p = b.front(); b.pop();
		for (int i = 0; i < 4; i++) {
			int y = p.y + ay[i], x = p.x + ax[i];
			if (m[y][x] == '.' && st[y][x] == 10000 && st[p.y][p.x] + 1 < wt[y][x]) {
				st[y][x] = st[p.y][p.x] + 1;
				b.push({ y, x });
			}
		}
	}
	// 굴 주변에서 최솟값
	int ans = 10000;
	for (int i = 0; i < 3; i++) ans = min(ans, st[ey + ay[i]][ex + ax[i]]);
	if (ans == 10000) printf("KAKTUS");
	else printf("%d", ans + 1);
}
