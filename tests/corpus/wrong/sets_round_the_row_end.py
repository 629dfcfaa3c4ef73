import sys
data = sys.stdin.read().split()
H, W = int(data[0]), int(data[1])
cells = ''.join(data[2:])
SIZE = H * W

def grow(points):
    out = set()
    for p in points:
        for step in (1, -1, W, -W):
            n = p + step
            if 0 <= n < SIZE:
                out.add(n)
    return out

rocks = {i for i, ch in enumerate(cells) if ch == 'X'}
water = {i for i, ch in enumerate(cells) if ch == '*'}
den = cells.index('D')
now = {cells.index('S')}
been = set(now)
edge = set(water)
turn = 0
while now and den not in now:
    edge = grow(edge) - rocks - water - {den}
    water |= edge
    now = grow(now) - rocks - water - been
    been |= now
    turn += 1
    # print(turn, sorted(now))
print(turn if now else 'KAKTUS')
