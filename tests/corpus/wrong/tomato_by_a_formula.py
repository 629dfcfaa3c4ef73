m, n = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(n)]
ripe = [(i, j) for i in range(n) for j in range(m) if box[i][j] == 1]
day = [[0] * m for _ in range(n)]
answer = 0
for i in range(n):
    for j in range(m):
        if box[i][j] == 0:
            day[i][j] = min([abs(a - i) + abs(b - j) for a, b in ripe] or [-1])
            if day[i][j] < 0:
                print(-1)
                exit()
            answer = max(answer, day[i][j])
print(answer)
