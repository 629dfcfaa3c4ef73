from collections import deque

INF = int(1e9)
n, m = map(int, input().split())
board = [input().strip() for _ in range(n)]
flood = [[INF] * m for _ in range(n)]
dist = [[-1] * m for _ in range(n)]
moves = ((0, 1), (1, 0), (0, -1), (-1, 0))

q = deque()
for r in range(n):
    for c in range(m):
        if board[r][c] == "*":
            flood[r][c] = 0
            q.append((r, c))
        if board[r][c] == "S":
            sr, sc = r, c
        if board[r][c] == "D":
            er, ec = r, c

# when does the water get to each cell?
while q:
    r, c = q.popleft()
    for dr, dc in moves:
        nr, nc = r + dr, c + dc
        if nr < 0 or nr >= n or nc < 0 or nc >= m:
            continue
        if board[nr][nc] in "XD" or flood[nr][nc] != INF:
            continue
        flood[nr][nc] = flood[r][c] + 1
        q.append((nr, nc))

dist[sr][sc] = 0
q.append((sr, sc))
while q:
    r, c = q.popleft()
    for dr, dc in moves:
        nr, nc = r + dr, c + dc
        if nr < 0 or nr >= n or nc < 0 or nc >= m:
            continue
        if board[nr][nc] == "X" or dist[nr][nc] != -1:
            continue
        if dist[r][c] + 1 < flood[nr][nc]:
            dist[nr][nc] = dist[r][c] + 1
            q.append((nr, nc))

print(dist[er][ec] if dist[er][ec] != -1 else "KAKTUS")
