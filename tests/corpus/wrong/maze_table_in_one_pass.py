n,m=map(int,input().split())
a=[input() for i in range(n)]
big=99999
dp=[[big]*m for i in range(n)]
dp[0][0]=1
for i in range(n):
    for j in range(m):
        if a[i][j]=='0':
            continue
        if i>0:
            dp[i][j]=min(dp[i][j],dp[i-1][j]+1)
        if j>0:
            dp[i][j]=min(dp[i][j],dp[i][j-1]+1)
# 위로 가는 경우
for j in range(m):
    for i in range(n-2,-1,-1):
        if a[i][j]=='1':
            dp[i][j]=min(dp[i][j],dp[i+1][j]+1)
    for i in range(n):
        if a[i][j]=='1' and i>0:
            dp[i][j]=min(dp[i][j],dp[i-1][j]+1)
        if j+1<m and a[i][j+1]=='1':
            dp[i][j+1]=min(dp[i][j+1],dp[i][j]+1)
#print(dp)
print(dp[n-1][m-1])
