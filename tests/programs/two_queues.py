"""A right solution with a queue for each side."""
from collections import deque

rows, columns = map(int, input().split())
grid = [list(input()) for _ in range(rows)]
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]

water: deque[tuple[int, int]] = deque()
hog: deque[tuple[int, int]] = deque()
for r in range(rows):
    for c in range(columns):
        if grid[r][c] == "*":
            water.append((r, c))
        if grid[r][c] == "S":
            hog.append((r, c))


def escape() -> int:
    time = 0
    while hog:
        time += 1
        for _ in range(len(water)):
            r, c = water.popleft()
            for dr, dc in STEPS:
                y, x = r + dr, c + dc
                if 0 <= y < rows and 0 <= x < columns:
                    if grid[y][x] in ".S":
                        grid[y][x] = "*"
                        water.append((y, x))
        for _ in range(len(hog)):
            r, c = hog.popleft()
            for dr, dc in STEPS:
                y, x = r + dr, c + dc
                if y < 0 or y >= rows or x < 0 or x >= columns:
                    continue
                if grid[y][x] == "D":
                    return time
                if grid[y][x] == ".":
                    grid[y][x] = "S"
                    hog.append((y, x))
    return 0


print(escape() or "KAKTUS")
