import sys
from collections import deque

def main():
    tokens = sys.stdin.read().split()
    n, m = int(tokens[0]), int(tokens[1])
    grid = tokens[2:]
    prev = [[''] * m for _ in range(n)]
    bfs = deque()
    for i in range(n):
        for j in range(m):
            if grid[i][j] == 'M':
                bfs.appendleft((i, j))   # monsters go first
                prev[i][j] = '!'
            elif grid[i][j] == 'A':
                bfs.append((i, j))
                prev[i][j] = '!'

    steps = {'R': (0, 1), 'D': (1, 0), 'L': (0, -1), 'U': (-1, 0)}
    while bfs:
        i, j = bfs.popleft()
        if (i == 0 or j == 0 or i == n - 1 or j == m - 1) and grid[i][j] != 'M':
            out = []
            while prev[i][j] != '!':
                out.append(prev[i][j])
                a, b = steps[prev[i][j]]
                i -= a
                j -= b
            print("YES", len(out), ''.join(out[::-1]), sep="\n")
            return
        for ch, (a, b) in steps.items():
            x, y = i + a, j + b
            if 0 <= x < n and 0 <= y < m and grid[x][y] == '.' and not prev[x][y]:
                prev[x][y] = ch
                bfs.append((x, y))
    print("NO")

main()
