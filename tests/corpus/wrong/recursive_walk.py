import sys
from collections import deque

sys.setrecursionlimit(10000)
n, m = map(int, input().split())
g = [input() for _ in range(n)]
wet = [[9999] * m for _ in range(n)]
seen = [[False] * m for _ in range(n)]
answers = []


def near(r, c):
    cells = [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]
    return [(a, b) for a, b in cells if 0 <= a < n and 0 <= b < m and g[a][b] != 'X']


def go(r, c, t):
    if g[r][c] == 'D':
        answers.append(t)
        return
    seen[r][c] = True
    for a, b in near(r, c):
        if not seen[a][b] and t + 1 < wet[a][b]:
            go(a, b, t + 1)


q = deque()
for i in range(n):
    for j in range(m):
        if g[i][j] == '*':
            wet[i][j] = 0
            q.append((i, j))
        elif g[i][j] == 'S':
            si, sj = i, j
while q:
    i, j = q.popleft()
    for y, x in near(i, j):
        if g[y][x] != 'D' and wet[y][x] == 9999:
            wet[y][x] = wet[i][j] + 1
            q.append((y, x))
go(si, sj, 0)
print(min(answers) if answers else 'KAKTUS')
