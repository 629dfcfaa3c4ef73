import sys


def step(cells, mark, g, w, h):
    out = []
    for r, c in cells:
        if r > 0 and g[r - 1][c] == '.':
            g[r - 1][c] = mark
            out.append((r - 1, c))
        if r < h - 1 and g[r + 1][c] == '.':
            g[r + 1][c] = mark
            out.append((r + 1, c))
        if c > 0 and g[r][c - 1] == '.':
            g[r][c - 1] = mark
            out.append((r, c - 1))
        if c < w - 1 and g[r][c + 1] == '.':
            g[r][c + 1] = mark
            out.append((r, c + 1))
    return out


for _ in range(int(sys.stdin.readline())):
    w, h = map(int, sys.stdin.readline().split())
    g = [list(sys.stdin.readline().strip()) for _ in range(h)]
    fires = [(r, c) for r in range(h) for c in range(w) if g[r][c] == '*']
    people = [(r, c) for r in range(h) for c in range(w) if g[r][c] == '@']
    sec = 0
    escaped = False
    while people and not escaped:
        sec += 1
        for r, c in people:
            if r in (0, h - 1) or c in (0, w - 1):
                escaped = True
                break
        fires = step(fires, '*', g, w, h)
        people = step(people, '@', g, w, h)
    print(sec if escaped else "IMPOSSIBLE")
