from collections import deque

R, C = map(int, input().split())
# 바깥을 O로 감싸기
g = [['O'] * (C + 2)]
for _ in range(R):
    g.append(['O'] + list(input().strip()) + ['O'])
g.append(['O'] * (C + 2))


def go():
    q = deque()
    for y in range(R + 2):
        for x in range(C + 2):
            if g[y][x] == 'F':
                q.append((y, x, 0, True))
            elif g[y][x] == 'J':
                start = (y, x, 0, False)
    q.append(start)

    while q:
        y, x, t, is_fire = q.popleft()
        for dy, dx in zip((1, -1, 0, 0), (0, 0, 1, -1)):
            ny = y + dy
            nx = x + dx
            if ny < 0 or ny > R + 1 or nx < 0 or nx > C + 1:
                continue
            if is_fire:
                if g[ny][nx] != '#' and g[ny][nx] != 'F':
                    g[ny][nx] = 'F'
                    q.append((ny, nx, t + 1, True))
            elif g[ny][nx] == 'O':
                return t + 1
            elif g[ny][nx] == '.':
                g[ny][nx] = 'J'
                q.append((ny, nx, t + 1, False))
    return 0


res = go()
print(res if res else 'IMPOSSIBLE')
