from collections import deque
import sys

R, C = map(int, sys.stdin.readline().split())
MAP = [sys.stdin.readline().strip() for _ in range(R)]
visited = [[False] * C for _ in range(R)]
w_time = [[2501] * C for _ in range(R)]
dy = (1, -1, 0, 0)
dx = (0, 0, 1, -1)


def water_bfs():
    dq = deque()
    for y in range(R):
        for x in range(C):
            if MAP[y][x] == '*':
                dq.append((y, x))
                w_time[y][x] = 0
                visited[y][x] = True
    while dq:
        y, x = dq.popleft()
        for i in range(4):
            ny = y + dy[i]
            nx = x + dx[i]
            if ny < 0 or nx < 0 or ny >= R or nx >= C:
                continue
            if MAP[ny][nx] == '.' and not visited[ny][nx]:
                visited[ny][nx] = True
                w_time[ny][nx] = w_time[y][x] + 1
                dq.append((ny, nx))


def hog_bfs(sy, sx):
    dq = deque([(sy, sx, 0)])
    visited[sy][sx] = True
    while dq:
        y, x, cnt = dq.popleft()
        if MAP[y][x] == 'D':
            return cnt
        for i in range(4):
            ny = y + dy[i]
            nx = x + dx[i]
            if ny < 0 or nx < 0 or ny >= R or nx >= C:
                continue
            if MAP[ny][nx] != 'X' and not visited[ny][nx] and w_time[ny][nx] > cnt + 1:
                visited[ny][nx] = True
                dq.append((ny, nx, cnt + 1))
    return 'KAKTUS'


water_bfs()
for y in range(R):
    if 'S' in MAP[y]:
        print(hog_bfs(y, MAP[y].index('S')))
