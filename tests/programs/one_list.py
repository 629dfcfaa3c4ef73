"""A right solution in which both sides wait in one list, the water first."""
rows, columns = map(int, input().split())
grid = [list(input()) for _ in range(rows)]
cells = [(r, c) for r in range(rows) for c in range(columns)]
waiting = [(r, c, 0, "w") for r, c in cells if grid[r][c] == "*"]
for r, c in cells:
    if grid[r][c] == "S":
        waiting.append((r, c, 0, "h"))

answer = 0
while waiting and not answer:
    r, c, time, who = waiting.pop(0)
    for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
        if not (0 <= y < rows and 0 <= x < columns):
            continue
        if who == "h" and grid[y][x] == "D":
            answer = time + 1
        if grid[y][x] == ".":
            grid[y][x] = who
            waiting.append((y, x, time + 1, who))
print(answer or "KAKTUS")
