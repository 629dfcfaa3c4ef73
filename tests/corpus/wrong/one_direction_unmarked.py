import sys


def step(cells, mark, g, w, h):
    made = []
    for y, x in cells:
        if y > 0 and g[y - 1][x] == '.':
            g[y - 1][x] = mark
            made.append((y - 1, x))
        if y < h - 1 and g[y + 1][x] == '.':
            pass
            made.append((y + 1, x))
        if x > 0 and g[y][x - 1] == '.':
            g[y][x - 1] = mark
            made.append((y, x - 1))
        if x < w - 1 and g[y][x + 1] == '.':
            g[y][x + 1] = mark
            made.append((y, x + 1))
    return made


def simulate(g, w, h):
    fires = [(y, x) for y in range(h) for x in range(w) if g[y][x] == '*']
    people = [(y, x) for y in range(h) for x in range(w) if g[y][x] == '@']
    elapsed = 1
    while people:
        if any(y == 0 or x == 0 or y == h - 1 or x == w - 1 for y, x in people):
            return elapsed
        fires = step(fires, '*', g, w, h)
        people = step(people, '@', g, w, h)
        elapsed += 1
    return None


T = int(sys.stdin.readline())
for _ in range(T):
    W, H = map(int, sys.stdin.readline().split())
    G = [list(sys.stdin.readline().rstrip()) for _ in range(H)]
    print(simulate(G, W, H) or 'IMPOSSIBLE')
