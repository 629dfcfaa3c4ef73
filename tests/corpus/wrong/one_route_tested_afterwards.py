from collections import deque

R, C = map(int, input().split())
T = [list(input()) for _ in range(R)]
W = [[2501] * C for _ in range(R)]
dr = [0, 1, 0, -1]
dc = [1, 0, -1, 0]
parent = {}
q = deque()
for i in range(R):
    for j in range(C):
        if T[i][j] == '*':
            W[i][j] = 0
            q.append((i, j))
        elif T[i][j] == 'S':
            start = (i, j)
        elif T[i][j] == 'D':
            end = (i, j)
while q:
    r, c = q.popleft()
    for d in range(4):
        nr, nc = r + dr[d], c + dc[d]
        if 0 <= nr < R and 0 <= nc < C and T[nr][nc] in '.S' and W[nr][nc] == 2501:
            W[nr][nc] = W[r][c] + 1
            q.append((nr, nc))

q.append(start)
parent[start] = None
while q:
    r, c = q.popleft()
    for d in range(4):
        nr, nc = r + dr[d], c + dc[d]
        if 0 <= nr < R and 0 <= nc < C and T[nr][nc] in '.D' and (nr, nc) not in parent:
            parent[(nr, nc)] = (r, c)
            q.append((nr, nc))

if end not in parent:
    print('KAKTUS')
    exit()
path = []
cur = end
while cur != start:
    path.append(cur)
    cur = parent[cur]
path.reverse()
for t, (r, c) in enumerate(path, 1):
    if W[r][c] <= t:
        print('KAKTUS')
        break
else:
    print(len(path))
