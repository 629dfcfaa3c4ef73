#include <stdio.h>

int n, m;
char maze[102][102];
char dist[102][102];
int queue[1000][2];
int front = 0, rear = 0;

void enqueue(int x, int y, int d)
{
	queue[rear][0] = x;
	queue[rear][1] = y;
	rear++;
	dist[x][y] = d;
	maze[x][y] = '0';
}

int main(void)
{
	int i, j, x, y;
	scanf("%d %d", &n, &m);
	for (i = 1; i <= n; i++)
	{
		for (j = 1; j <= m; j++)
		{
			int ch = getchar();
			while (ch == '\n' || ch == '\r' || ch == ' ') ch = getchar();
			maze[i][j] = ch;
		}
	}
	enqueue(1, 1, 1);
	while (front < rear)
	{
		x = queue[front][0];
		y = queue[front][1];
		front++;
		if (maze[x + 1][y] == '1') enqueue(x + 1, y, dist[x][y] + 1);
		if (maze[x][y + 1] == '1') enqueue(x, y + 1, dist[x][y] + 1);
		if (maze[x - 1][y] == '1') enqueue(x - 1, y, dist[x][y] + 1);
		if (maze[x][y - 1] == '1') enqueue(x, y - 1, dist[x][y] + 1);
	}
	printf("%d", dist[n][m]);
	return 0;
}
