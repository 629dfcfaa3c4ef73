#include <stdio.h>

char map[51][52];
int wx[2600], wy[2600], whead, wtail;
int sx[2600], sy[2600], shead, stail;
int dx[4] = {0, 0, 1, -1};
int dy[4] = {1, -1, 0, 0};

int main(void)
{
    int R, C, i, j, end, day = 0;

    scanf("%d %d", &R, &C);
    for (i = 0; i < R; i++) {
        scanf("%s", map[i]);
        for (j = 0; j < C; j++) {
            if (map[i][j] == '*') {
                wx[wtail] = i;
                wy[wtail++] = j;
            } else if (map[i][j] == 'S') {
                sx[stail] = i;
                sy[stail++] = j;
            }
        }
    }
    while (shead < stail) {
        day++;
        for (end = wtail; whead < end; whead++) {
            for (i = 0; i < 4; i++) {
                int x = wx[whead] + dx[i], y = wy[whead] + dy[i];
                if (x >= 0 && x < R && y >= 0 && y < C && map[x][y] == '.') {
                    map[x][y] = '*';
                    wx[wtail] = x;
                    wy[wtail++] = y;
                }
            }
        }
        for (end = stail; shead < end; shead++) {
            for (i = 0; i < 4; i++) {
                int x = sx[shead] + dx[i], y = sy[shead] + dy[i];
                if (x < 0 || x >= R || y < 0 || y >= C)
                    continue;
                if (map[x][y] == 'D') {
                    printf("%d\n", day);
                    return 0;
                }
                if (map[x][y] == '.') {
                    map[x][y] = 'S';
                    sx[stail] = x;
                    sy[stail++] = y;
                }
            }
        }
    }
    printf("KAKTUS\n");
    return 0;
}
