#include <stdio.h>

#define WALL 0
#define EMPTY 10000
#define DEN 20000
#define WATER -1

int cell[64 * 64];
int queue[64 * 64], front, rear;
int answer;

void visit(int from, int to)
{
    if (cell[to] == DEN && cell[from] > 0 && answer == 0)
        answer = cell[from];
    if (cell[to] != EMPTY)
        return;
    cell[to] = cell[from] == WATER ? WATER : cell[from] + 1;
    queue[rear++] = to;
}

int main(void)
{
    int n, m, start = 0;
    char ch;

    scanf("%d%d", &n, &m);
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) {
            int p = i * 64 + j;
            scanf(" %c", &ch);
            if (ch == '.') cell[p] = EMPTY;
            else if (ch == 'D') cell[p] = DEN;
            else if (ch == 'X') cell[p] = WALL;
            else if (ch == 'S') start = p;
            else {
                cell[p] = WATER;
                queue[rear++] = p;
            }
        }
    }
    cell[start] = 1;
    queue[rear++] = start;
    while (front != rear) {
        int p = queue[front++];
        visit(p, p - 64);
        visit(p, p + 64);
        visit(p, p - 1);
        visit(p, p + 1);
    }
    if (answer) printf("%d\n", answer);
    else puts("KAKTUS");
    return 0;
}
