from collections import deque
R, C = map(int, input().split())
board = [input() for _ in range(R)]


def bfs(symbol):
    dist = [[-1] * C for _ in range(R)]
    q = deque()
    for i in range(R):
        for j in range(C):
            if board[i][j] == symbol:
                dist[i][j] = 0
                q.append((i, j))
    while q:
        x, y = q.popleft()
        if x in (0, R - 1) or y in (0, C - 1):
            return dist[x][y] + 1
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            nx, ny = x + dx, y + dy
            if board[nx][ny] != '#' and dist[nx][ny] == -1:
                dist[nx][ny] = dist[x][y] + 1
                q.append((nx, ny))
    return 10 ** 9


me = bfs('J')
fire = bfs('F')
print(me if me < fire else 'IMPOSSIBLE')
