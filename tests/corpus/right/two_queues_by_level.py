import sys
from collections import deque

input = sys.stdin.readline
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]

R, C = map(int, input().split())
graph = [list(input().rstrip()) for _ in range(R)]
water = deque()
dochi = deque()
for i in range(R):
    for j in range(C):
        if graph[i][j] == '*':
            water.append((i, j))
        elif graph[i][j] == 'S':
            dochi.append((i, j))

time = 0
while dochi:
    time += 1
    for _ in range(len(water)):
        x, y = water.popleft()
        for k in range(4):
            nx = x + dx[k]
            ny = y + dy[k]
            if 0 <= nx < R and 0 <= ny < C and graph[nx][ny] in '.S':
                graph[nx][ny] = '*'
                water.append((nx, ny))
    for _ in range(len(dochi)):
        x, y = dochi.popleft()
        for k in range(4):
            nx = x + dx[k]
            ny = y + dy[k]
            if 0 <= nx < R and 0 <= ny < C:
                if graph[nx][ny] == 'D':
                    print(time)
                    sys.exit(0)
                if graph[nx][ny] == '.':
                    graph[nx][ny] = 'S'
                    dochi.append((nx, ny))
print("KAKTUS")
