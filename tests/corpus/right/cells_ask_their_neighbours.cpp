#include <cstdio>
#include <cstring>

char a[53][53], b[53][53];
int r, c;

bool adj(int i, int j, char ch) {
    return a[i-1][j] == ch || a[i+1][j] == ch || a[i][j-1] == ch || a[i][j+1] == ch;
}

int main() {
    scanf("%d %d", &r, &c);
    for (int i = 1; i <= r; i++) scanf("%s", a[i] + 1);

    for (int t = 1; t <= r * c; t++) {
        memcpy(b, a, sizeof a);
        for (int i = 1; i <= r; i++) {
            for (int j = 1; j <= c; j++) {
                if (a[i][j] == 'D') {
                    if (adj(i, j, 'S')) {
                        printf("%d\n", t);
                        return 0;
                    }
                }
                else if (a[i][j] == '.' || a[i][j] == 'S') {
                    if (adj(i, j, '*')) b[i][j] = '*';
                    else if (adj(i, j, 'S')) b[i][j] = 'S';
                }
            }
        }
        memcpy(a, b, sizeof a);
    }
    printf("KAKTUS\n");
    return 0;
}
