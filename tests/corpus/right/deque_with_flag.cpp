#include <cstdio>
#include <deque>

struct Item {
    int y, x;
    bool water;
};

char forest[55][55];
int cost[55][55];

int main() {
    int h, w;
    if (scanf("%d %d", &h, &w) != 2) return 1;
    std::deque<Item> dq;
    for (int y = 0; y < h; ++y) {
        if (scanf("%s", forest[y]) != 1) return 1;
        for (int x = 0; x < w; ++x) {
            switch (forest[y][x]) {
            case '*':
                dq.push_front({y, x, true});
                break;
            case 'S':
                dq.push_back({y, x, false});
                break;
            }
        }
    }
    const int way[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    int answer = -1;
    while (!dq.empty() && answer < 0) {
        Item it = dq.front();
        dq.pop_front();
        for (const auto &v : way) {
            int ty = it.y + v[0], tx = it.x + v[1];
            if (ty < 0 || tx < 0 || ty >= h || tx >= w) continue;
            if (forest[ty][tx] == 'D' && !it.water) {
                answer = cost[it.y][it.x] + 1;
                break;
            }
            if (forest[ty][tx] != '.') continue;
            forest[ty][tx] = forest[it.y][it.x];
            cost[ty][tx] = cost[it.y][it.x] + 1;
            dq.push_back({ty, tx, it.water});
        }
    }
    if (answer < 0) puts("KAKTUS");
    else printf("%d\n", answer);
    return 0;
}
