from collections import deque
n, m = map(int, input().split())
maze = [input().strip() for _ in range(n)]
visited = set()
q = deque([(0, 0, 1)])
while q:
    x, y, d = q.popleft()
    if (x, y) == (n - 1, m - 1):
        print(d)
        break
    for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        nx, ny = x + dx, y + dy
        if 0 <= nx < n and 0 <= ny < m and maze[nx][ny] == '1':
            if (nx, ny, d + 1) not in visited:
                visited.add((nx, ny, d + 1))
                q.append((nx, ny, d + 1))
