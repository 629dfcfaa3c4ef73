# Baekjoon 3055: two BFS queues that share one clock.
from collections import deque

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def escape() -> str:
    rows, columns = map(int, input().split())
    grid = [list(input().strip()) for _ in range(rows)]
    cells = [(r, c) for r in range(rows) for c in range(columns)]
    water = deque((r, c) for r, c in cells if grid[r][c] == "*")
    hedgehog = deque((r, c) for r, c in cells if grid[r][c] == "S")

    second = 0
    while hedgehog:
        second += 1
        # The water goes first, so a cell that floods in this second is already closed.
        for _ in range(len(water)):  # the saved size: one level only
            r, c = water.popleft()
            for dr, dc in STEPS:
                nr, nc = r + dr, c + dc
                if 0 <= nr < rows and 0 <= nc < columns and grid[nr][nc] in ".S":
                    grid[nr][nc] = "*"
                    water.append((nr, nc))
        for _ in range(len(hedgehog)):
            r, c = hedgehog.popleft()
            for dr, dc in STEPS:
                nr, nc = r + dr, c + dc
                if 0 <= nr < rows and 0 <= nc < columns:
                    if grid[nr][nc] == "D":
                        return str(second)
                    if grid[nr][nc] == ".":
                        grid[nr][nc] = "S"  # marked when pushed, so it is pushed once
                        hedgehog.append((nr, nc))
    return "KAKTUS"


print(escape())
