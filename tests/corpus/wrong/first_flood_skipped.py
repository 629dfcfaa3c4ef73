from collections import deque
import sys
input = sys.stdin.readline

R, C = map(int, input().split())
forest = [list(input().rstrip()) for _ in range(R)]
visited = [[False]*C for _ in range(R)]
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]
water = deque()
q = deque()

for i in range(R):
    for j in range(C):
        if forest[i][j] == '*':
            water.append((i, j))
        elif forest[i][j] == 'S':
            q.append((i, j, 0))
            visited[i][j] = True
            forest[i][j] = '.'

# 물 퍼뜨리기
def flood():
    for _ in range(len(water)):
        x, y = water.popleft()
        for i in range(4):
            nx, ny = x+dx[i], y+dy[i]
            if 0 <= nx < R and 0 <= ny < C and forest[nx][ny] == '.':
                forest[nx][ny] = '*'
                water.append((nx, ny))

def bfs():
    now = 0
    while q:
        x, y, t = q.popleft()
        if t > now:
            flood()
            now = t
        for i in range(4):
            nx, ny = x+dx[i], y+dy[i]
            if 0 <= nx < R and 0 <= ny < C and not visited[nx][ny]:
                if forest[nx][ny] == 'D':
                    return t+1
                if forest[nx][ny] == '.':
                    visited[nx][ny] = True
                    q.append((nx, ny, t+1))
    return "KAKTUS"

print(bfs())
