from collections import deque

r, c = map(int, input().split())
g = [['X'] * (c + 2)]
for _ in range(r):
    g.append(['X'] + list(input()) + ['X'])
g.append(['X'] * (c + 2))
move = [(0, 1), (1, 0), (0, -1), (-1, 0)]
INF = 10 ** 9

def find(ch):
    ret = []
    for i in range(1, r + 1):
        for j in range(1, c + 1):
            if g[i][j] == ch:
                ret.append((i, j))
    return ret

def get_dist(starts):
    d = [[INF] * (c + 2) for _ in range(r + 2)]
    q = deque(starts)
    for y, x in starts:
        d[y][x] = 0
    while q:
        y, x = q.popleft()
        for a, b in move:
            if g[y + a][x + b] != 'X' and d[y + a][x + b] == INF:
                d[y + a][x + b] = d[y][x] + 1
                q.append((y + a, x + b))
    return d

water = get_dist(find('*'))
dochi = get_dist(find('S'))
ey, ex = find('D')[0]

if dochi[ey][ex] == INF:
    print('KAKTUS')
elif dochi[ey][ex] < water[ey][ex]:
    print(dochi[ey][ex])
else:
    print('KAKTUS')
