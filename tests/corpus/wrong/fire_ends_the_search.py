import sys
from collections import deque
read = sys.stdin.readline
FIRE = -1


def bfs(q, bd, w, h):
    while q:
        x, y, sec = q.popleft()
        for nx, ny in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if 0 <= nx < w and 0 <= ny < h:
                if bd[ny][nx] == '.':
                    bd[ny][nx] = bd[y][x]
                    q.append((nx, ny, FIRE if sec == FIRE else sec + 1))
            else:
                return sec + 1
    return 0


for _ in range(int(read())):
    w, h = map(int, read().split())
    bd = [list(read().rstrip()) for _ in range(h)]
    q = deque()
    for y in range(h):
        for x in range(w):
            if bd[y][x] == '*':
                q.appendleft((x, y, FIRE))
            elif bd[y][x] == '@':
                q.append((x, y, 0))  # 상근
    print(bfs(q, bd, w, h) or "IMPOSSIBLE")
