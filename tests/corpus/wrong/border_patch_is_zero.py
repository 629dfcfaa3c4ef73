from sys import stdin
from collections import deque

def is_edge(x, y):
    return x == 0 or y == 0 or x == n-1 or y == m-1

def fire_bfs():
    while fq:
        x, y = fq.popleft()
        for dx, dy in D:
            a, b = x+dx, y+dy
            if 0 <= a < n and 0 <= b < m and data[a][b] != '#' and ft[a][b] == BIG:
                ft[a][b] = ft[x][y] + 1
                fq.append((a, b))

def j_bfs(sx, sy):
    if is_edge(sx, sy):  # 반례 추가
        return 0
    q = deque([(sx, sy, 0)])
    seen = [[False]*m for _ in range(n)]
    seen[sx][sy] = True
    while q:
        x, y, t = q.popleft()
        if is_edge(x, y):
            return t+1
        for dx, dy in D:
            a, b = x+dx, y+dy
            if data[a][b] == '.' and not seen[a][b] and ft[a][b] > t:
                seen[a][b] = True
                q.append((a, b, t+1))
    return -1

BIG = 10**7
D = [(-1, 0), (1, 0), (0, -1), (0, 1)]
n, m = map(int, stdin.readline().split())
data = [stdin.readline().rstrip() for _ in range(n)]
ft = [[BIG]*m for _ in range(n)]
fq = deque()
for i in range(n):
    for j in range(m):
        if data[i][j] == 'F':
            ft[i][j] = 0
            fq.append((i, j))
        elif data[i][j] == 'J':
            start = [i, j]
fire_bfs()
res = j_bfs(*start)
if res == -1:
    print('IMPOSSIBLE')
else:
    print(res)
