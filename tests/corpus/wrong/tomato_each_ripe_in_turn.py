from collections import deque

M, N = map(int, input().split())
tomato = [list(map(int, input().split())) for _ in range(N)]
day = [[-1] * M for _ in range(N)]


def spread(a, b):
    q = deque([(a, b)])
    day[a][b] = 0
    while q:
        x, y = q.popleft()
        for dx, dy in (1, 0), (0, 1), (-1, 0), (0, -1):
            nx, ny = x + dx, y + dy
            if 0 <= nx < N and 0 <= ny < M and tomato[nx][ny] == 0 and day[nx][ny] == -1:
                day[nx][ny] = day[x][y] + 1
                q.append((nx, ny))


for i in range(N):
    for j in range(M):
        if tomato[i][j] == 1:
            spread(i, j)

if any(tomato[i][j] == 0 and day[i][j] == -1 for i in range(N) for j in range(M)):
    print(-1)
else:
    print(max(map(max, day)))
