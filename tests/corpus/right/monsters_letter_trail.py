from collections import deque

STEP = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def main():
    n, m = map(int, input().split())
    grid = [list(input()) for _ in range(n)]
    q = deque()
    for i in range(n):
        for j in range(m):
            if grid[i][j] == "M":
                q.append((i, j))
            elif grid[i][j] == "A":
                start = (i, j)
    q.append(start)

    while q:
        i, j = q.popleft()
        monster = grid[i][j] == "M"
        if not monster and (i == 0 or j == 0 or i == n - 1 or j == m - 1):
            path = []
            while (i, j) != start:
                letter = grid[i][j]
                path.append(letter)
                i -= STEP[letter][0]
                j -= STEP[letter][1]
            print("YES")
            print(len(path))
            print("".join(reversed(path)))
            return
        for letter, (di, dj) in STEP.items():
            a, b = i + di, j + dj
            if 0 <= a < n and 0 <= b < m and grid[a][b] == ".":
                grid[a][b] = "M" if monster else letter
                q.append((a, b))
    print("NO")


main()
