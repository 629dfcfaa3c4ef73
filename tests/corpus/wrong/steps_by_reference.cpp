#include <cstdio>
#include <cstring>

int R, C;
char a[52][52], old[52][52];
const int mr[4] = {-1, 1, 0, 0};
const int mc[4] = {0, 0, -1, 1};

int main()
{
    scanf("%d%d", &R, &C);
    for (int i = 1; i <= R; i++) scanf("%s", a[i] + 1);

    for (int t = 1;; t++)
    {
        memcpy(old, a, sizeof(a));
        // 홍수
        for (int i = 1; i <= R; i++)
            for (int j = 1; j <= C; j++)
                if (a[i][j] == '*')
                    for (int k = 0; k < 4; k++)
                        if (a[i + mr[k]][j + mc[k]] == '.')
                            a[i + mr[k]][j + mc[k]] = '*';

        // 고슴도치
        bool moved = false;
        for (int i = 1; i <= R; i++)
            for (int j = 1; j <= C; j++)
                if (old[i][j] == 'S')
                    for (int k = 0; k < 4; k++)
                    {
                        char &nxt = a[i + mr[k]][j + mc[k]];
                        if (nxt == 'D')
                        {
                            printf("%d", t);
                            return 0;
                        }
                        if (nxt == '.') nxt = 'S', moved = true;
                    }
        if (!moved) break;
    }
    puts("KAKTUS");
}
