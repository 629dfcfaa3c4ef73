from collections import deque
R, C = map(int, input().split())
g = [list(input().strip()) for _ in range(R)]
water, hog = deque(), deque()
for i in range(R):
    for j in range(C):
        if g[i][j] == '*':
            water.append((i, j))
        if g[i][j] == 'S':
            hog.append((i, j))
D = ((0, 1), (1, 0), (0, -1), (-1, 0))
t = 0
while hog:
    t += 1
    for _ in range(len(water)):
        x, y = water.popleft()
        for dx, dy in D:
            nx, ny = x + dx, y + dy
            if 0 <= nx < R and 0 <= ny < C and g[nx][ny] in '.S':
                g[nx][ny] = '*'
                water.append((nx, ny))
    for _ in range(len(hog)):
        x, y = hog.popleft()
        if g[x][y] == 'S':
            g[x][y] = '.'
        for dx, dy in D:
            nx, ny = x + dx, y + dy
            if 0 <= nx < R and 0 <= ny < C:
                if g[nx][ny] == 'D':
                    print(t)
                    exit()
                if g[nx][ny] == '.':
                    g[nx][ny] = 'S'
                    hog.append((nx, ny))
print('KAKTUS')
