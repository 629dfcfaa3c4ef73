import sys
from collections import deque
input = sys.stdin.readline
dx = [0, 0, 1, -1]
dy = [1, -1, 0, 0]
r, c = map(int, input().split())
miro = [list(input().rstrip()) for _ in range(r)]
f_visit = [[0] * c for _ in range(r)]
j_visit = [[0] * c for _ in range(r)]
fq, jq = deque(), deque()
for i in range(r):
    for j in range(c):
        if miro[i][j] == 'J':
            jq.append((i, j))
            j_visit[i][j] = 1
        elif miro[i][j] == 'F':
            fq.append((i, j))
            f_visit[i][j] = 1

def bfs():
    while fq:
        x, y = fq.popleft()
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if 0 <= nx < r and 0 <= ny < c and not f_visit[nx][ny] and miro[nx][ny] != '#':
                f_visit[nx][ny] = f_visit[x][y] + 1
                fq.append((nx, ny))
    while jq:
        x, y = jq.popleft()
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if 0 <= nx < r and 0 <= ny < c and not j_visit[nx][ny] and miro[nx][ny] != '#':
                if f_visit[nx][ny] > j_visit[x][y] + 1:
                    j_visit[nx][ny] = j_visit[x][y] + 1
                    if nx == 0 or ny == 0 or nx == r - 1 or ny == c - 1:  # 가장자리
                        return j_visit[nx][ny]
                    jq.append((nx, ny))
    return 'IMPOSSIBLE'

print(bfs())
