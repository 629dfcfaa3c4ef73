#include <cstdio>
#include <queue>
using namespace std;

struct P { int y, x; };
int R, C;
char s[1004][1004];
int fire[1004][1004], man[1004][1004];
int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};
inline bool inside(int y, int x) { return 0 <= y && y < R && 0 <= x && x < C; }

int main() {
	scanf("%d %d", &R, &C);
	queue<P> q;
	P st = {0, 0};
	for (int i = 0; i < R; i++) {
		scanf("%s", s[i]);
		for (int j = 0; j < C; j++) {
			if (s[i][j] == 'F') { fire[i][j] = 1; q.push({i, j}); }
			if (s[i][j] == 'J') st = {i, j};
		}
	}
	while (q.size()) {
		P p = q.front(); q.pop();
		for (int i = 0; i < 4; i++) {
			int y = p.y + dy[i], x = p.x + dx[i];
			if (inside(y, x) && !fire[y][x]) {
				fire[y][x] = fire[p.y][p.x] + 1;
				q.push({y, x});
			}
		}
	}
	int ret = 0;
	man[st.y][st.x] = 1;
	q.push(st);
	while (q.size() && !ret) {
		P p = q.front(); q.pop();
		for (int i = 0; i < 4; i++) {
			int y = p.y + dy[i], x = p.x + dx[i];
			if (!inside(y, x)) { ret = man[p.y][p.x]; break; }
			if (s[y][x] == '#' || man[y][x]) continue;
			if (fire[y][x] && fire[y][x] <= man[p.y][p.x] + 1) continue;
			man[y][x] = man[p.y][p.x] + 1;
			q.push({y, x});
		}
	}
	if (ret) printf("%d\n", ret);
	else puts("IMPOSSIBLE");
}
