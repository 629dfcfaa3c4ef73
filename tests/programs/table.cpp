// Right for Baekjoon 4179. It has a table of the fire's times, a padded grid, a struct, and x for the column.
#include <iostream>
#include <queue>

struct Spot { int x, y; };
const int NEVER = 1 << 30, dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};
char maze[1002][1002];
int burns[1002][1002], steps[1002][1002];

int main() {
    int height, width;
    std::cin >> height >> width;
    std::queue<Spot> fire, runner;
    for (int y = 1; y <= height; y++) {
        for (int x = 1; x <= width; x++) {
            std::cin >> maze[y][x];
            burns[y][x] = maze[y][x] == 'F' ? 0 : NEVER;
            steps[y][x] = maze[y][x] == 'J' ? 0 : -1;
            if (maze[y][x] == 'F') fire.push({x, y});
            if (maze[y][x] == 'J') runner.push({x, y});
        }
    }
    for (; !fire.empty(); fire.pop()) {
        Spot at = fire.front();
        for (int way = 0; way < 4; way++) {
            int x = at.x + dx[way], y = at.y + dy[way];
            if (x < 1 || y < 1 || x > width || y > height) continue;
            if (maze[y][x] == '#' || burns[y][x] != NEVER) continue;
            burns[y][x] = burns[at.y][at.x] + 1;
            fire.push({x, y});
        }
    }
    for (; !runner.empty(); runner.pop()) {
        Spot at = runner.front();
        for (int way = 0; way < 4; way++) {
            int x = at.x + dx[way], y = at.y + dy[way];
            if (x < 1 || y < 1 || x > width || y > height) {
                std::cout << steps[at.y][at.x] + 1 << "\n";
                return 0;
            }
            if (maze[y][x] == '#' || steps[y][x] != -1) continue;
            if (steps[at.y][at.x] + 1 >= burns[y][x]) continue;
            steps[y][x] = steps[at.y][at.x] + 1;
            runner.push({x, y});
        }
    }
    std::cout << "IMPOSSIBLE\n";
}
