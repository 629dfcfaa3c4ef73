from collections import deque
R, C = map(int, input().split())
maze = [input() for _ in range(R)]
def make_dist(starts):
    d = [[-1] * C for _ in range(R)]
    dq = deque(starts)
    for y, x in starts:
        d[y][x] = 0
    while dq:
        y, x = dq.popleft()
        for ny, nx in [(y+1, x), (y-1, x), (y, x+1), (y, x-1)]:
            if 0 <= ny < R and 0 <= nx < C and d[ny][nx] < 0 and maze[ny][nx] != '#':
                d[ny][nx] = d[y][x] + 1
                dq.append((ny, nx))
    return d
F = []
for y in range(R):
    for x in range(C):
        if maze[y][x] == 'J':
            J = [(y, x)]
        if maze[y][x] == 'F':
            F = [(y, x)]
fire = make_dist(F)
jihun = make_dist(J)
cand = []
for y in range(R):
    for x in range(C):
        if y in (0, R-1) or x in (0, C-1):
            if jihun[y][x] != -1 and (fire[y][x] == -1 or jihun[y][x] < fire[y][x]):
                cand.append(jihun[y][x] + 1)
print(min(cand) if cand else 'IMPOSSIBLE')
