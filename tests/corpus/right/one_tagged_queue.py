import sys
from collections import deque


def solution(rows, cols, forest):
    queue = deque()
    for y in range(rows):
        for x in range(cols):
            if forest[y][x] == '*':
                queue.appendleft(('water', y, x, 0))
            elif forest[y][x] == 'S':
                queue.append(('hog', y, x, 0))

    while queue:
        kind, y, x, cnt = queue.popleft()
        for ny, nx in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
            if not (0 <= ny < rows and 0 <= nx < cols):
                continue
            if kind == 'hog' and forest[ny][nx] == 'D':
                return cnt + 1
            if forest[ny][nx] == '.':
                forest[ny][nx] = '*' if kind == 'water' else 'S'
                queue.append((kind, ny, nx, cnt + 1))
    return 'KAKTUS'


if __name__ == '__main__':
    R, C = map(int, sys.stdin.readline().split())
    data = [list(sys.stdin.readline().strip()) for _ in range(R)]
    print(solution(R, C, data))
