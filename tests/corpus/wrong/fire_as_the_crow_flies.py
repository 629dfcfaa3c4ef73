import sys
from collections import deque

R, C = map(int, sys.stdin.readline().split())
miro = [sys.stdin.readline().strip() for _ in range(R)]
step = [[0] * C for _ in range(R)]
move = {'U': (-1, 0), 'D': (1, 0), 'L': (0, -1), 'R': (0, 1)}
fires = []
for i in range(R):
    for j in range(C):
        if miro[i][j] == 'J':
            ji, jj = i, j
        if miro[i][j] == 'F':
            fires.append((i, j))

def burned(i, j, t):
    return any(abs(i - a) + abs(j - b) <= t for a, b in fires)

def bfs():
    dq = deque([(ji, jj)])
    step[ji][jj] = 1
    while dq:
        i, j = dq.popleft()
        now = step[i][j]
        for di, dj in move.values():
            ni, nj = i + di, j + dj
            if ni < 0 or ni >= R or nj < 0 or nj >= C:
                return now
            elif miro[ni][nj] == '.' and step[ni][nj] == 0:
                if burned(ni, nj, now):
                    continue
                step[ni][nj] = now + 1
                dq.append((ni, nj))
    return 'IMPOSSIBLE'

print(bfs())
