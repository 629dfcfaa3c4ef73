n, m = map(int, input().split())
s = [input() for _ in range(n)]
big = 10**6
dp = [[big] * (m + 1) for _ in range(n + 1)]
dp[1][1] = 1

for i in range(1, n + 1):
    for j in range(1, m + 1):
        if (i, j) == (1, 1) or s[i-1][j-1] == '0':
            continue
        dp[i][j] = min(dp[i-1][j], dp[i][j-1]) + 1

# print(dp)
print(dp[n][m])
