#include <stdio.h>

int arr[101][101];
int visit[101][101];
int queue[10001][3];
int f = 0, r = 0;

void enqueue(int x, int y, int d)
{
	queue[r][0] = x;
	queue[r][1] = y;
	queue[r][2] = d;
	r++;
}

int main()
{
	int n, m;
	scanf("%d %d", &n, &m);
	for (int i = 1; i <= n; i++)
		for (int j = 1; j <= m; j++)
			scanf("%1d", &arr[i][j]);

	enqueue(1, 1, 1);
	while (f < r)
	{
		int x = queue[f][0], y = queue[f][1], d = queue[f][2];
		f++;
		visit[x][y] = 1;
		if (x == n && y == m)
		{
			printf("%d", d);
			break;
		}
		if (x < n && arr[x + 1][y] && !visit[x + 1][y]) enqueue(x + 1, y, d + 1);
		if (y < m && arr[x][y + 1] && !visit[x][y + 1]) enqueue(x, y + 1, d + 1);
		if (x > 1 && arr[x - 1][y] && !visit[x - 1][y]) enqueue(x - 1, y, d + 1);
		if (y > 1 && arr[x][y - 1] && !visit[x][y - 1]) enqueue(x, y - 1, d + 1);
	}
	return 0;
}
