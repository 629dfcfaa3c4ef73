from collections import deque
import sys
input = sys.stdin.readline

m, n = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(n)]

def bfs(starts):
    q = deque(starts)
    while q:
        x, y = q.popleft()
        for dx, dy in (1, 0), (0, 1), (-1, 0), (0, -1):
            nx, ny = x + dx, y + dy
            if 0 <= nx < n and 0 <= ny < m and box[nx][ny] == 0:
                box[nx][ny] = box[x][y] + 1
                q.append((nx, ny))

# 익은 토마토 위치
tomato = [(i, j) for i in range(n) for j in range(m) if box[i][j] == 1]
for t in tomato:
    bfs([t])

day = 0
for line in box:
    if 0 in line:
        print(-1)
        exit(0)
    day = max(day, max(line))
print(day - 1)
