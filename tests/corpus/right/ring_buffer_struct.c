#include <stdio.h>
#include <string.h>
#define SIZE 4096

typedef struct { int row, col; } Pos;
typedef struct { Pos data[SIZE]; int head, count; } Queue;

static Queue q;
static char forest[50][51];
static int water[50][50], steps[50][50];
static int height, width;
static const Pos delta[4] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};

static void enqueue(Queue *self, Pos p) {
    self->data[(self->head + self->count) % SIZE] = p;
    self->count++;
}

static Pos dequeue(Queue *self) {
    Pos p = self->data[self->head];
    self->head = (self->head + 1) % SIZE;
    self->count--;
    return p;
}

static int inside(Pos p) {
    return p.row >= 0 && p.row < height && p.col >= 0 && p.col < width;
}

static int search(char source, int table[50][50]) {
    for (int i = 0; i < height; i++)
        for (int j = 0; j < width; j++)
            if (forest[i][j] == source) {
                table[i][j] = 0;
                enqueue(&q, (Pos){i, j});
            }
    while (q.count > 0) {
        Pos p = dequeue(&q);
        int t = table[p.row][p.col] + 1;
        for (int k = 0; k < 4; k++) {
            Pos n = {p.row + delta[k].row, p.col + delta[k].col};
            if (!inside(n) || table[n.row][n.col] != -1) continue;
            if (source == 'S' && forest[n.row][n.col] == 'D') return t;
            if (forest[n.row][n.col] != '.') continue;
            if (water[n.row][n.col] != -1 && water[n.row][n.col] <= t) continue;
            table[n.row][n.col] = t;
            enqueue(&q, n);
        }
    }
    return -1;
}

int main(void) {
    scanf("%d %d", &height, &width);
    for (int i = 0; i < height; i++) scanf("%s", forest[i]);
    memset(water, -1, sizeof water);
    memset(steps, -1, sizeof steps);
    search('*', water);
    int result = search('S', steps);
    if (result < 0) printf("KAKTUS\n");
    else printf("%d\n", result);
    return 0;
}
