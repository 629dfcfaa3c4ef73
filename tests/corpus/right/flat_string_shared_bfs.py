import sys

BIG = 10 ** 6
tokens = sys.stdin.read().split()
R, C = int(tokens[0]), int(tokens[1])
W = C + 2
field = "X" * W + "".join("X" + row + "X" for row in tokens[2:]) + "X" * W


def bfs(sources, blocked, deadline):
    d = [BIG] * len(field)
    for s in sources:
        d[s] = 0
    order = list(sources)
    for cur in order:
        for nxt in (cur + 1, cur - 1, cur + W, cur - W):
            if field[nxt] in blocked or d[nxt] != BIG:
                continue
            if d[cur] + 1 >= deadline[nxt]:
                continue
            d[nxt] = d[cur] + 1
            order.append(nxt)
    return d


stars = [p for p, ch in enumerate(field) if ch == "*"]
wet = bfs(stars, "XD", [BIG] * len(field))
run = bfs([field.index("S")], "X", wet)
best = run[field.index("D")]
if best == BIG:
    print("KAKTUS")
else:
    print(best)
