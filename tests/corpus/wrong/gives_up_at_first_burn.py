import sys
from collections import deque, defaultdict

R, C = map(int, sys.stdin.readline().split())
cell = {}
for i in range(R):
    for j, ch in enumerate(sys.stdin.readline().strip()):
        cell[i, j] = ch


def nb(p):
    return [(p[0], p[1] - 1), (p[0], p[1] + 1), (p[0] - 1, p[1]), (p[0] + 1, p[1])]


burn = defaultdict(lambda: sys.maxsize)
q = deque(p for p in cell if cell[p] == 'F')
for p in q:
    burn[p] = 0
while q:
    p = q.popleft()
    for n in nb(p):
        if cell.get(n, '#') != '#' and n not in burn:
            burn[n] = burn[p] + 1
            q.append(n)

J = next(p for p in cell if cell[p] == 'J')
q.append((J, 0))
cell[J] = '#'
ans = 'IMPOSSIBLE'
while q:
    p, t = q.popleft()
    if p not in cell:
        ans = t
        break
    if burn[p] <= t:
        break
    for n in nb(p):
        if n not in cell:
            q.append((n, t + 1))
        elif cell[n] == '.':
            cell[n] = '#'
            q.append((n, t + 1))
print(ans)
