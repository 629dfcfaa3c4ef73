from collections import deque
INF = float('inf')

def bfs(ch):
    d = [[INF]*m for _ in range(n)]
    q = deque()
    for i in range(n):
        for j in range(m):
            if g[i][j] == ch:
                d[i][j] = 0
                q.append((i,j))
    while q:
        i,j = q.popleft()
        if i+1 < n and g[i+1][j] != '#' and d[i+1][j] == INF:
            d[i+1][j] = d[i][j]+1
            q.append((i+1,j))
        if i-1 >= 0 and g[i-1][j] != '#' and d[i-1][j] == INF:
            d[i-1][j] = d[i][j]+1
            q.append((i-1,j))
        if j+1 < m and g[i][j+1] != '#' and d[i][j+1] == INF:
            d[i][j+1] = d[i][j]+1
            q.append((i,j+1))
        if j-1 >= 0 and g[i][j-1] != '#' and d[i][j-1] == INF:
            d[i][j-1] = d[i][j]+1
            q.append((i,j-1))
    return d

n,m = map(int,input().split())
g = [input() for _ in range(n)]
F = bfs('F')
J = bfs('J')
cand = []
for i in range(n):
    for j in range(m):
        if i == 0 or i == n-1 or j == 0 or j == n-1:
            if J[i][j] != INF and J[i][j] <= F[i][j]:
                cand.append(J[i][j]+1)
if cand:
    print(min(cand))
else:
    print("IMPOSSIBLE")
