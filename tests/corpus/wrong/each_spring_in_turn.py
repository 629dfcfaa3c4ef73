from collections import deque

R, C = map(int, input().split())
area = [input().strip() for _ in range(R)]
water = [[-1] * C for _ in range(R)]
D = ((1, 0), (-1, 0), (0, 1), (0, -1))


def fill(sy, sx):
    water[sy][sx] = 0
    q = deque([(sy, sx)])
    while q:
        y, x = q.popleft()
        for dy, dx in D:
            ny, nx = y + dy, x + dx
            if 0 <= ny < R and 0 <= nx < C and area[ny][nx] == '.' and water[ny][nx] < 0:
                water[ny][nx] = water[y][x] + 1
                q.append((ny, nx))


def escape(start):
    q = deque([(*start, 0)])
    seen = {start}
    while q:
        y, x, t = q.popleft()
        for dy, dx in D:
            ny, nx = y + dy, x + dx
            if not (0 <= ny < R and 0 <= nx < C) or (ny, nx) in seen:
                continue
            if area[ny][nx] == 'D':
                return t + 1
            if area[ny][nx] == '.' and (water[ny][nx] < 0 or water[ny][nx] > t + 1):
                seen.add((ny, nx))
                q.append((ny, nx, t + 1))
    return 'KAKTUS'


for i in range(R):
    for j in range(C):
        if area[i][j] == '*':
            fill(i, j)
        elif area[i][j] == 'S':
            hedgehog = (i, j)
print(escape(hedgehog))
