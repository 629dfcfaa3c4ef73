from collections import deque
import sys

m, n = map(int, sys.stdin.readline().split())
box = []
queue = deque([])
for i in range(n):
    box.append(list(map(int, sys.stdin.readline().split())))
    for j in range(m):
        if box[i][j] == 1:
            queue.append([i, j])

dx, dy = [-1, 1, 0, 0], [0, 0, -1, 1]

while queue:
    x, y = queue.popleft()
    for i in range(4):
        nx, ny = dx[i] + x, dy[i] + y
        if 0 <= nx < n and 0 <= ny < m and box[nx][ny] == 0:
            box[nx][ny] = box[x][y] + 1
            queue.append([nx, ny])

day = 0
for line in box:
    for tomato in line:
        if tomato == 0:
            day = -1
            break
        day = max(day, tomato - 1)
print(day)
