from collections import deque
import sys
input = sys.stdin.readline
R, C = map(int, input().split())
g = [list(input().strip()) for _ in range(R)]
dist = [[0] * C for _ in range(R)]
q = deque()
for i in range(R):
    for j in range(C):
        if g[i][j] == '*':
            q.append((i, j))
        elif g[i][j] == 'D':
            ex, ey = i, j
for i in range(R):
    for j in range(C):
        if g[i][j] == 'S':
            q.append((i, j))
def bfs():
    while q:
        x, y = q.popleft()
        if g[ex][ey] == 'S':
            return dist[ex][ey]
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            nx, ny = x + dx, y + dy
            if 0 <= nx < R and 0 <= ny < C:
                if g[x][y] == 'S' and g[nx][ny] == '.' or g[nx][ny] == 'D':
                    g[nx][ny] = 'S'
                    dist[nx][ny] = dist[x][y] + 1
                    q.append((nx, ny))
                elif g[x][y] == '*' and g[nx][ny] == '.':
                    g[nx][ny] = '*'
                    q.append((nx, ny))
    return "KAKTUS"
print(bfs())
