n, m = map(int, input().split())
grid = [list(input()) for _ in range(n)]
steps = [("D", 1, 0), ("R", 0, 1), ("U", -1, 0), ("L", 0, -1)]
route = []


def search(i, j):
    if grid[i][j] == "B":
        return True
    grid[i][j] = "#"
    for letter, a, b in steps:
        if 0 <= i + a < n and 0 <= j + b < m and grid[i + a][j + b] != "#":
            route.append(letter)
            if search(i + a, j + b):
                return True
            route.pop()
    return False


for i in range(n):
    for j in range(m):
        if grid[i][j] == "A":
            si, sj = i, j

if search(si, sj):
    print("YES")
    print(len(route))
    print("".join(route))
else:
    print("NO")
