from collections import deque

R, C = map(int, input().split())
forest = [list(input()) for _ in range(R)]
visited = [[False] * C for _ in range(R)]
around = [(0, 1), (1, 0), (0, -1), (-1, 0)]
water, q = deque(), deque()
for i in range(R):
    for j in range(C):
        if forest[i][j] == '*':
            water.append((i, j))
        elif forest[i][j] == 'S':
            q.append((i, j))


def bfs():
    t = 0
    while q:
        t += 1
        for _ in range(len(water)):
            x, y = water.popleft()
            for a, b in around:
                nx, ny = x + a, y + b
                if 0 <= nx < R and 0 <= ny < C and forest[nx][ny] == '.':
                    forest[nx][ny] = '*'
                    water.append((nx, ny))
        for _ in range(len(q)):
            x, y = q.popleft()
            visited[x][y] = True
            for a, b in around:
                nx, ny = x + a, y + b
                if 0 <= nx < R and 0 <= ny < C and not visited[nx][ny]:
                    if forest[nx][ny] == 'D':
                        return t
                    if forest[nx][ny] == '.':
                        q.append((nx, ny))
    return 'KAKTUS'


print(bfs())
