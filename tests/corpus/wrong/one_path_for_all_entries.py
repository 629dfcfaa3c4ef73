from collections import deque
n, m = map(int, input().split())
g = [input() for _ in range(n)]
for i in range(n):
    for j in range(m):
        if g[i][j] == 'A':
            start = (i, j)
seen = {start}
q = deque([(start[0], start[1], [])])
while q:
    x, y, path = q.popleft()
    if g[x][y] == 'B':
        print('YES')
        print(len(path))
        print(''.join(path))
        break
    for dx, dy, letter in ((0, 1, 'R'), (1, 0, 'D'), (0, -1, 'L'), (-1, 0, 'U')):
        nx, ny = x + dx, y + dy
        if 0 <= nx < n and 0 <= ny < m and g[nx][ny] != '#' and (nx, ny) not in seen:
            seen.add((nx, ny))
            path.append(letter)
            q.append((nx, ny, path))
else:
    print('NO')
