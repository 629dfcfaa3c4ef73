from collections import deque

def spread(a, b):
    t = [[9999] * m for _ in range(n)]
    t[a][b] = 0
    q = deque([(a, b)])
    while q:
        a, b = q.popleft()
        for na, nb in (a+1, b), (a-1, b), (a, b+1), (a, b-1):
            if na < 0 or nb < 0 or na >= n or nb >= m:
                continue
            if arr[na][nb] != 'X' and t[na][nb] == 9999:
                t[na][nb] = t[a][b] + 1
                q.append((na, nb))
    return t

def run(a, b):
    check = {(a, b)}
    q = deque([(a, b, 0)])
    while q:
        a, b, c = q.popleft()
        if arr[a][b] == 'D':
            return c
        for na, nb in (a+1, b), (a-1, b), (a, b+1), (a, b-1):
            if na < 0 or nb < 0 or na >= n or nb >= m:
                continue
            if arr[na][nb] == 'X' or (na, nb) in check:
                continue
            if arr[na][nb] == 'D' or mul[na][nb] > c + 1:
                check.add((na, nb))
                q.append((na, nb, c + 1))
    return 'KAKTUS'

n, m = map(int, input().split())
arr = [input() for _ in range(n)]
for i in range(n):
    for j in range(m):
        if arr[i][j] == 'S':
            si, sj = i, j
        if arr[i][j] == '*':
            wi, wj = i, j

mul = spread(wi, wj)
# for row in mul:
#     print(row)
print(run(si, sj))
