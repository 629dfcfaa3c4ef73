import sys
M, N = map(int, sys.stdin.readline().split())
box = [list(map(int, sys.stdin.readline().split())) for _ in range(N)]
today = [(i, j) for i in range(N) for j in range(M) if box[i][j] == 1]
day = 0
while today:
    tomorrow = []
    for i, j in today:
        if i > 0 and box[i-1][j] == 0:
            box[i-1][j] = 1
            tomorrow.append((i-1, j))
        if i < N-1 and box[i+1][j] == 0:
            box[i+1][j] = 1
            tomorrow.append((i+1, j))
        if j > 0 and box[i][j-1] == 0:
            box[i][j-1] = 1
            tomorrow.append((i, j-1))
        if j < M-1 and box[i][j+1] == 0:
            box[i][j+1] = 1
            tomorrow.append((i, j+1))
    today = tomorrow
    day += 1
for row in box:
    if 0 in row:
        fail = True
    else:
        fail = False
print(-1 if fail else day)
