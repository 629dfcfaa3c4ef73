import collections
import sys

w, h = map(int, sys.stdin.readline().split())
arr = [list(map(int, sys.stdin.readline().split())) for _ in range(h)]
dq = collections.deque((y, x, 0) for y in range(h) for x in range(w) if arr[y][x] == 1)
dy = (0, 0, 1, -1)
dx = (1, -1, 0, 0)
answer = 0
while dq:
    y, x, d = dq.popleft()
    arr[y][x] = 1
    answer = max(answer, d)
    for k in range(4):
        yy, xx = y + dy[k], x + dx[k]
        if 0 <= yy < h and 0 <= xx < w and arr[yy][xx] == 0:
            dq.append((yy, xx, d + 1))
print(-1 if any(0 in line for line in arr) else answer)
