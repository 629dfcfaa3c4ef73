#include <stdio.h>

int box[1000][1000];
int di[4] = {-1, 1, 0, 0}, dj[4] = {0, 0, -1, 1};

int main(void) {
    int m, n, day = 0;
    scanf("%d %d", &m, &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            scanf("%d", &box[i][j]);
    while (1) {
        int changed = 0;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                if (box[i][j] != 1) continue;
                for (int k = 0; k < 4; k++) {
                    int a = i + di[k], b = j + dj[k];
                    if (a >= 0 && a < n && b >= 0 && b < m && box[a][b] == 0) {
                        box[a][b] = 1;
                        changed = 1;
                    }
                }
            }
        }
        if (!changed) break;
        day++;
    }
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (box[i][j] == 0) day = -1;
    printf("%d\n", day);
    return 0;
}
