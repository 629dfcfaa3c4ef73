#include <stdio.h>
#define SIZE 4096
#define INF 987654321

typedef struct {
	int y, x;
} pos;

pos queue[SIZE];
int front, rear;
char map[52][52];
int water[52][52], hog[52][52];
int dir[4][2] = { {0,1},{1,0},{0,-1},{-1,0} };

void push(int y, int x) {
	queue[rear].y = y;
	queue[rear].x = x;
	rear = (rear + 1) % SIZE;
}

pos pop() {
	pos p = queue[front];
	front = (front + 1) % SIZE;
	return p;
}

int main(void) {
	int r, c, i, j;
	pos s, e;
	scanf("%d %d", &r, &c);
	for (i = 0; i < r; i++) {
		for (j = 0; j < c; j++) {
			scanf(" %c", &map[i][j]);
			water[i][j] = INF;
			hog[i][j] = -1;
			switch (map[i][j]) {
			case '*': water[i][j] = 0; push(i, j); break;
			case 'S': s.y = i; s.x = j; break;
			case 'D': e.y = i; e.x = j; break;
			}
		}
	}
	while (front != rear) {
		pos p = pop();
		for (i = 0; i < 4; i++) {
			int y = p.y + dir[i][0], x = p.x + dir[i][1];
			if (y < 0 || x < 0 || y >= r || x >= c) continue;
			if (map[y][x] == 'X' || map[y][x] == 'D' || water[y][x] != INF) continue;
			water[y][x] = water[p.y][p.x] + 1;
			push(y, x);
		}
	}
	hog[s.y][s.x] = 0;
	push(s.y, s.x);
	while (front != rear) {
		pos p = pop();
		for (i = 0; i < 4; i++) {
			int y = p.y + dir[i][0], x = p.x + dir[i][1];
			if (y < 0 || x < 0 || y >= r || x >= c) continue;
			if (map[y][x] == 'X' || hog[y][x] != -1) continue;
			if (hog[p.y][p.x] < water[y][x]) {
				hog[y][x] = hog[p.y][p.x] + 1;
				push(y, x);
			}
		}
	}
	if (hog[e.y][e.x] < 0) printf("KAKTUS");
	else printf("%d", hog[e.y][e.x]);
	return 0;
}
