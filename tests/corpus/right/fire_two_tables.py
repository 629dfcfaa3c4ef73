import sys
from collections import deque

input = sys.stdin.readline


def burn():
    while fq:
        y, x = fq.popleft()
        for d in range(4):
            ny, nx = y + dy[d], x + dx[d]
            if 0 <= ny < R and 0 <= nx < C:
                if not fire[ny][nx] and maze[ny][nx] != '#':
                    fire[ny][nx] = fire[y][x] + 1
                    fq.append((ny, nx))


def run():
    while jq:
        y, x = jq.popleft()
        for d in range(4):
            ny, nx = y + dy[d], x + dx[d]
            if not (0 <= ny < R and 0 <= nx < C):
                return jihoon[y][x]
            if jihoon[ny][nx] or maze[ny][nx] == '#':
                continue
            if not fire[ny][nx] or fire[ny][nx] > jihoon[y][x] + 1:
                jihoon[ny][nx] = jihoon[y][x] + 1
                jq.append((ny, nx))
    return 'IMPOSSIBLE'


dy = (1, 0, -1, 0)
dx = (0, 1, 0, -1)
R, C = map(int, input().split())
maze = [input().rstrip() for _ in range(R)]
fire = [[0] * C for _ in range(R)]
jihoon = [[0] * C for _ in range(R)]
fq, jq = deque(), deque()
for i in range(R):
    for j in range(C):
        if maze[i][j] == 'J':
            jq.append((i, j))
            jihoon[i][j] = 1
        elif maze[i][j] == 'F':
            fq.append((i, j))
            fire[i][j] = 1
burn()
print(run())
