#include <stdio.h>
#include <stdlib.h>
#define BASE 1024

int box[1030][1030];
int Q[1100000];
int f, r;

int main() {
	int M, N, i, j, k, max = 1, fail = 0;
	int d[4][2] = { {1,0},{-1,0},{0,1},{0,-1} };
	scanf("%d %d", &M, &N);
	for (i = 0; i < 1030; i++)
		for (j = 0; j < 1030; j++)
			box[i][j] = -1;
	for (i = 1; i <= N; i++) {
		for (j = 1; j <= M; j++) {
			scanf("%d", &box[i][j]);
			if (box[i][j] == 1) Q[r++] = i * BASE + j;
		}
	}
	while (f != r) {
		i = Q[f] / BASE;
		j = Q[f] % BASE;
		f++;
		for (k = 0; k < 4; k++) {
			int a = i + d[k][0], b = j + d[k][1];
			if (b >= 0 && box[a][b] == 0) {
				box[a][b] = box[i][j] + 1;
				if (box[a][b] > max) max = box[a][b];
				Q[r++] = a * BASE + b;
			}
		}
	}
	for (i = 1; i <= N; i++)
		for (j = 1; j <= M; j++)
			if (box[i][j] == 0)
				fail = 1;
	printf("%d", fail ? -1 : max - 1);
	return 0;
}
