import sys
sys.setrecursionlimit(10**6)

N, M = map(int, input().split())
maze = [list(map(int, input().strip())) for _ in range(N)]
used = [[False] * M for _ in range(N)]
shortest = N * M + 1

def dfs(x, y, depth):
    global shortest
    if depth >= shortest:  # 가지치기
        return
    if x == N - 1 and y == M - 1:
        shortest = depth
        return
    for dx, dy in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
        nx, ny = x + dx, y + dy
        if 0 <= nx < N and 0 <= ny < M and maze[nx][ny] == 1 and not used[nx][ny]:
            used[nx][ny] = True
            dfs(nx, ny, depth + 1)
            used[nx][ny] = False

used[0][0] = True
dfs(0, 0, 1)
print(shortest)
