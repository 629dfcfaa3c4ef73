import sys

def solve():
    data = sys.stdin.read().split()
    m = int(data[1])
    w = m + 2
    flat = "o" * w + "".join("o" + row + "o" for row in data[2:]) + "o" * w
    steps = {"L": -1, "R": 1, "U": -w, "D": w}
    big = len(flat)

    danger = [big] * big
    monsters = [flat.find("M")] if "M" in flat else []
    for v in monsters:
        danger[v] = 0
    for v in monsters:
        for s in steps.values():
            u = v + s
            if flat[u] in ".AM" and danger[u] == big:
                danger[u] = danger[v] + 1
                monsters.append(u)

    start = flat.find("A")
    came = [""] * big
    dist = [0] * big
    order = [start]
    for v in order:
        for letter, s in steps.items():
            u = v + s
            if flat[u] == "o":
                route = []
                while v != start:
                    route.append(came[v])
                    v -= steps[came[v]]
                print("YES")
                print(len(route))
                print("".join(route))
                return
            if flat[u] == "." and not came[u] and dist[v] + 1 < danger[u]:
                came[u] = letter
                dist[u] = dist[v] + 1
                order.append(u)
    print("NO")

solve()
