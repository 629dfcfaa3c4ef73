from collections import deque

def bfs(starts):
    d = [[-1] * c for _ in range(r)]
    q = deque(starts)
    for x, y in starts:
        d[x][y] = 0
    while q:
        x, y = q.popleft()
        for i in range(3):
            a = x + mx[i]
            b = y + my[i]
            if 0 <= a < r and 0 <= b < c and d[a][b] == -1 and s[a][b] != '#':
                d[a][b] = d[x][y] + 1
                q.append((a, b))
    return d

mx = [1, -1, 0, 0]
my = [0, 0, 1, -1]
r, c = map(int, input().split())
s = [input() for _ in range(r)]
F, J, exits = [], [], []
for i in range(r):
    for j in range(c):
        if s[i][j] == 'F':
            F.append((i, j))
        elif s[i][j] == 'J':
            J.append((i, j))
        if s[i][j] in '.J' and (i == 0 or j == 0 or i == r-1 or j == c-1):
            exits.append((i, j))
fd = bfs(F)
jd = bfs(J)
best = 1e9
for i, j in exits:
    if jd[i][j] == -1:
        continue
    if jd[i][j] < fd[i][j] or fd[i][j] == -1:
        best = min(best, jd[i][j] + 1)
print('IMPOSSIBLE' if best == 1e9 else best)
