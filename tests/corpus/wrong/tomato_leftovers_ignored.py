from collections import deque


def solve():
    cols, rows = map(int, input().split())
    farm = []
    ripe = deque()
    for r in range(rows):
        farm.append(list(map(int, input().split())))
        for c in range(cols):
            if farm[r][c] == 1:
                ripe.append((r, c, 0))
    days = 0
    while ripe:
        r, c, days = ripe.popleft()
        for dr, dc in [(-1, 0), (0, 1), (1, 0), (0, -1)]:
            nr, nc = r + dr, c + dc
            if 0 <= nr < rows and 0 <= nc < cols and farm[nr][nc] == 0:
                farm[nr][nc] = 1
                ripe.append((nr, nc, days + 1))
    return days


print(solve())
