from collections import deque
R, C = map(int, input().split())
board = [list(input()) for _ in range(R)]
dx = [1, -1, 0, 0]
dy = [0, 0, 1, -1]


def flood():
    tmp = []
    for i in range(R):
        for j in range(C):
            if board[i][j] == '*':
                tmp.append((i, j))
    for x, y in tmp:
        for d in range(4):
            nx, ny = x + dx[d], y + dy[d]
            if 0 <= nx < R and 0 <= ny < C and board[nx][ny] == '.':
                board[nx][ny] = '*'


def bfs(x, y):
    q = deque([(x, y, 0)])
    seen = [[False] * C for _ in range(R)]
    seen[x][y] = True
    while q:
        x, y, t = q.popleft()
        flood()
        for d in range(4):
            nx, ny = x + dx[d], y + dy[d]
            if 0 <= nx < R and 0 <= ny < C and not seen[nx][ny]:
                if board[nx][ny] == 'D':
                    return t + 1
                if board[nx][ny] == '.':
                    seen[nx][ny] = True
                    q.append((nx, ny, t + 1))
    return 'KAKTUS'


for i in range(R):
    for j in range(C):
        if board[i][j] == 'S':
            sx, sy = i, j
print(bfs(sx, sy))
