#include <stdio.h>

char map[53][53];
int step[53][53];
int R, C;
int di[4] = { 1, -1, 0, 0 };
int dj[4] = { 0, 0, 1, -1 };

void flood(void) {
	int i, j, k;
	for (i = 1; i <= R; i++)
		for (j = 1; j <= C; j++)
			if (map[i][j] == '*')
				for (k = 0; k < 4; k++)
					if (map[i + di[k]][j + dj[k]] == '.')
						map[i + di[k]][j + dj[k]] = '*';
}

int main(void) {
	int i, j, k, t, moved = 1;
	scanf("%d %d", &R, &C);
	for (i = 1; i <= R; i++) {
		scanf("%s", &map[i][1]);
		for (j = 1; j <= C; j++)
			if (map[i][j] == 'S') {
				step[i][j] = 1;
				map[i][j] = '.';
			}
	}
	for (t = 1; moved; t++) {
		moved = 0;
		flood();
		for (i = 1; i <= R; i++) {
			for (j = 1; j <= C; j++) {
				if (step[i][j] != t) continue;
				for (k = 0; k < 4; k++) {
					int y = i + di[k], x = j + dj[k];
					if (map[y][x] == 'D') {
						printf("%d\n", t);
						return 0;
					}
					if (map[y][x] == '.' && step[y][x] == 0) {
						step[y][x] = t + 1;
						moved = 1;
					}
				}
			}
		}
	}
	printf("KAKTUS\n");
	return 0;
}
