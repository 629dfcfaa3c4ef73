#include <cstdio>
#include <queue>
using namespace std;

int N, M;
int road[103][103];
int fromY[103][103], fromX[103][103];
bool check[103][103];
queue<int> qy, qx;

void visitCell(int y, int x, int py, int px) {
	if (road[y][x] == 0) return;
	if (check[y][x] == true) return;
	check[y][x] = true;
	fromY[y][x] = py;
	fromX[y][x] = px;
	qy.push(y);
	qx.push(x);
}

int main() {
	scanf("%d %d", &N, &M);
	for (int i = 1; i <= N; i++)
		for (int j = 1; j <= M; j++)
			scanf("%1d", &road[i][j]);

	visitCell(1, 1, 0, 0);
	while (!qy.empty()) {
		int y = qy.front(); qy.pop();
		int x = qx.front(); qx.pop();
		if (y == N && x == M) break;
		visitCell(y, x + 1, y, x);
		visitCell(y + 1, x, y, x);
		visitCell(y - 1, x, y, x);
	}

	// 도착점부터 거꾸로 세기
	int cnt = 0, y = N, x = M;
	while (y != 0) {
		int ty = fromY[y][x];
		int tx = fromX[y][x];
		//printf("(%d,%d)\n", y, x);
		y = ty;
		x = tx;
		cnt++;
	}
	printf("%d\n", cnt);
	return 0;
}
