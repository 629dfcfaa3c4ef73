from collections import deque
R, C = map(int, input().split())
arr = [input() for _ in range(R)]
di = [0, 1, 0, -1]
dj = [1, 0, -1, 0]
springs = [(i, j) for i in range(R) for j in range(C) if arr[i][j] == '*']
si, sj = [(i, j) for i in range(R) for j in range(C) if arr[i][j] == 'S'][0]
memo = {}

def water_time(i, j):
    if (i, j) not in memo:
        memo[i, j] = min([abs(i-a) + abs(j-b) for a, b in springs] + [10**9])
    return memo[i, j]

def bfs(i, j):
    visited = [[False] * C for _ in range(R)]
    visited[i][j] = True
    Q = deque([(i, j, 0)])
    while Q:
        i, j, cnt = Q.popleft()
        if cnt > R + C:
            break
        for k in range(4):
            ni, nj = i + di[k], j + dj[k]
            if ni < 0 or nj < 0 or ni >= R or nj >= C or visited[ni][nj]:
                continue
            if arr[ni][nj] == 'D':
                return cnt + 1
            if arr[ni][nj] == '.' and water_time(ni, nj) > cnt + 1:
                visited[ni][nj] = True
                Q.append((ni, nj, cnt + 1))
    return -1

ret = bfs(si, sj)
if ret == -1:
    print('KAKTUS')
else:
    print(ret)
