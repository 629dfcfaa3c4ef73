import sys
from collections import deque


def main():
    read = sys.stdin.readline
    r, c = map(int, read().split())
    maze = [list(read().strip()) for _ in range(r)]
    q = deque()
    for i in range(r):
        for j in range(c):
            if maze[i][j] == 'F':
                q.appendleft((i, j, 0))
            elif maze[i][j] == 'J':
                q.append((i, j, 1))
    while q:
        x, y, t = q.popleft()
        who = maze[x][y]
        for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if 0 <= nx < r and 0 <= ny < c and maze[nx][ny] == '.':
                if who == 'J' and (nx in (0, r - 1) or ny in (0, c - 1)):
                    return t + 1
                maze[nx][ny] = who
                q.append((nx, ny, t + 1))
    return 'IMPOSSIBLE'


print(main())
