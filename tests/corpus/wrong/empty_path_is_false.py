import sys
from collections import deque

def main():
    n, m = map(int, sys.stdin.readline().split())
    grid = [list(sys.stdin.readline().strip()) for _ in range(n)]
    dirs = {'U': (-1, 0), 'D': (1, 0), 'L': (0, 1), 'R': (0, -1)}
    q = deque()
    for i in range(n):
        for j in range(m):
            if grid[i][j] == 'M':
                q.append((i, j, True))
            elif grid[i][j] == 'A':
                ai, aj = i, j
    q.append((ai, aj, False))

    path = None
    while q:
        i, j, monster = q.popleft()
        if not monster and (i in (0, n-1) or j in (0, m-1)):
            path = []
            while (i, j) != (ai, aj):
                ch = grid[i][j]
                path.append(ch)
                i -= dirs[ch][0]
                j -= dirs[ch][1]
            break
        for ch in dirs:
            y = i + dirs[ch][0]
            x = j + dirs[ch][1]
            if 0 <= y < n and 0 <= x < m and grid[y][x] == '.':
                grid[y][x] = 'M' if monster else ch
                q.append((y, x, monster))

    if path:
        print("YES")
        print(len(path))
        print("".join(path[::-1]))
    else:
        print("NO")

main()
