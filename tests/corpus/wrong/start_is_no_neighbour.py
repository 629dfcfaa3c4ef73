import sys
from collections import deque
input = sys.stdin.readline

def bfs():
    while q:
        y, x, kind = q.popleft()
        for dy, dx in (1,0),(-1,0),(0,1),(0,-1):
            Y, X = y+dy, x+dx
            if not (0 <= Y < n and 0 <= X < m):
                continue
            if graph[Y][X] != '.':
                continue
            graph[Y][X] = kind
            if kind == 'S':
                dist[Y][X] = dist[y][x] + 1
            q.append((Y, X, kind))

n, m = map(int, input().split())
graph = [list(input().rstrip()) for _ in range(n)]
dist = [[-1]*m for _ in range(n)]
q = deque()
for i in range(n):
    for j in range(m):
        if graph[i][j] == '*':
            q.appendleft((i, j, '*'))
        elif graph[i][j] == 'S':
            q.append((i, j, 'S'))
            dist[i][j] = 0
        elif graph[i][j] == 'D':
            by, bx = i, j
bfs()
# 비버 굴 주변 확인
cand = []
for Y, X in (by+1,bx),(by-1,bx),(by,bx+1),(by,bx-1):
    if 0 <= Y < n and 0 <= X < m and dist[Y][X] > 0:
        cand.append(dist[Y][X])
#print(cand)
print(min(cand)+1 if cand else "KAKTUS")
