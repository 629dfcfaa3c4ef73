import sys
from collections import deque

input = sys.stdin.readline
m, n = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(n)]
q = deque()
for i in range(n):
    for j in range(m):
        if box[i][j] == 1:
            q.append((i, j))


def bfs():
    while q:
        r, c = q.popleft()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < m and box[nr][nc] == 0:
                box[nr][nc] = box[r][c] + 1
                q.append((nr, nc))


bfs()
ans = 0
for row in box:
    if 0 in row:
        print(-1)
        sys.exit(0)
    ans = max(ans, max(row))
print(ans - 1)
