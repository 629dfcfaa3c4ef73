from collections import deque

r, c = map(int, input().split())
arr = [list(input()) for _ in range(r)]
distance = [[0] * c for _ in range(r)]
dx, dy = [1, -1, 0, 0], [0, 0, 1, -1]
q = deque()


def bfs(goal_x, goal_y):
    while q:
        x, y = q.popleft()
        if arr[goal_x][goal_y] == 'S':
            return distance[goal_x][goal_y]
        now = arr[x][y]
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if 0 <= nx < r and 0 <= ny < c:
                if now == 'S' and (arr[nx][ny] == '.' or arr[nx][ny] == 'D'):
                    arr[nx][ny] = 'S'
                    distance[nx][ny] = distance[x][y] + 1
                    q.append((nx, ny))
                elif now == '*' and (arr[nx][ny] == '.' or arr[nx][ny] == 'S'):
                    arr[nx][ny] = '*'
                    q.append((nx, ny))
    return "KAKTUS"


for i in range(r):
    for j in range(c):
        if arr[i][j] == 'S':
            q.append((i, j))
        elif arr[i][j] == 'D':
            den = (i, j)

for i in range(r):
    for j in range(c):
        if arr[i][j] == '*':
            q.append((i, j))

print(bfs(den[0], den[1]))
