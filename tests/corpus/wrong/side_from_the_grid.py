from collections import deque
n, m = map(int, input().split())
graph = [list(input().strip()) for _ in range(n)]
distance = [[0] * m for _ in range(n)]
dx, dy = [-1, 1, 0, 0], [0, 0, -1, 1]
queue = deque()

def bfs(Dx, Dy):
    while queue:
        x, y = queue.popleft()
        for i in range(4):
            nx = x + dx[i]
            ny = y + dy[i]
            if nx < 0 or nx >= n or ny < 0 or ny >= m:
                continue
            if graph[x][y] == 'S': #고슴도치
                if graph[nx][ny] == '.' or graph[nx][ny] == 'D':
                    graph[nx][ny] = 'S'
                    distance[nx][ny] = distance[x][y] + 1
                    queue.append((nx, ny))
                    if nx == Dx and ny == Dy:
                        return distance[nx][ny]
            elif graph[x][y] == '*': #물
                if graph[nx][ny] == '.' or graph[nx][ny] == 'S':
                    graph[nx][ny] = '*'
                    queue.append((nx, ny))
    return "KAKTUS"

for i in range(n):
    for j in range(m):
        if graph[i][j] == 'S' or graph[i][j] == '*':
            queue.append((i, j))
        elif graph[i][j] == 'D':
            Dx, Dy = i, j

print(bfs(Dx, Dy))
