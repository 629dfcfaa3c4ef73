from collections import deque
R, C = map(int, input().split())
g = [input().strip() for _ in range(R)]
springs = []
for i in range(R):
    for j in range(C):
        if g[i][j] == '*':
            springs.append((i, j))
        if g[i][j] == 'S':
            start = (i, j)
wet = [[10**9] * C for _ in range(R)]
for i in range(R):
    for j in range(C):
        if g[i][j] != 'D':
            for a, b in springs:
                wet[i][j] = min(wet[i][j], abs(a - i) + abs(b - j))
dist = [[-1] * C for _ in range(R)]
dist[start[0]][start[1]] = 0
q = deque([start])
answer = 'KAKTUS'
while q:
    x, y = q.popleft()
    if g[x][y] == 'D':
        answer = dist[x][y]
        break
    for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
        if 0 <= nx < R and 0 <= ny < C and g[nx][ny] != 'X' and dist[nx][ny] < 0:
            if dist[x][y] + 1 < wet[nx][ny]:
                dist[nx][ny] = dist[x][y] + 1
                q.append((nx, ny))
print(answer)
