import sys

sys.setrecursionlimit(10**6)
N, M = map(int, input().split())
maze = [input().strip() for _ in range(N)]
count = [[0] * M for _ in range(N)]


def search(y, x, cnt):
    count[y][x] = cnt
    for dy, dx in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        ny, nx = y + dy, x + dx
        if 0 <= ny < N and 0 <= nx < M:
            if maze[ny][nx] == '1' and count[ny][nx] == 0:
                search(ny, nx, cnt + 1)


search(0, 0, 1)
print(count[N - 1][M - 1])
