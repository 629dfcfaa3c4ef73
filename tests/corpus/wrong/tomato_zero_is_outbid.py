from collections import deque

M, N = map(int, input().split())
box = [list(map(int, input().split())) for i in range(N)]
q = deque((i, j) for i in range(N) for j in range(M) if box[i][j] == 1)
while q:
    i, j = q.popleft()
    for a, b in (i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1):
        if 0 <= a < N and 0 <= b < M and box[a][b] == 0:
            box[a][b] = box[i][j] + 1
            q.append((a, b))
day = 0
for row in box:
    for t in row:
        if t == 0:
            day = 0
            break
        day = max(day, t)
print(day - 1)
