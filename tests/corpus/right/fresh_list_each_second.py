h, w = map(int, input().split())
field = [list(input().strip()) for _ in range(h)]
waves = [(r, c) for r in range(h) for c in range(w) if field[r][c] == "*"]
paws = [(r, c) for r in range(h) for c in range(w) if field[r][c] == "S"]
elapsed = 0
answer = "KAKTUS"
while paws and answer == "KAKTUS":
    elapsed += 1
    new_waves = []
    for r, c in waves:
        for y, x in ((r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1)):
            if 0 <= y < h and 0 <= x < w and field[y][x] in ".S":
                field[y][x] = "*"
                new_waves.append((y, x))
    waves = new_waves
    new_paws = []
    for r, c in paws:
        for y, x in ((r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1)):
            if 0 <= y < h and 0 <= x < w:
                if field[y][x] == "D":
                    answer = elapsed
                elif field[y][x] == ".":
                    field[y][x] = "S"
                    new_paws.append((y, x))
    paws = new_paws
print(answer)
