from collections import deque
n, m = map(int, input().split())
a = [list(input().strip()) for _ in range(n)]
D = [(0, 1), (1, 0), (0, -1), (-1, 0)]

def rain():
    tmp = []
    for i in range(n):
        for j in range(m):
            if a[i][j] == '*':
                for p, q in D:
                    if 0 <= i+p < n and 0 <= j+q < m and a[i+p][j+q] in ('.', 'S'):
                        tmp.append((i+p, j+q))
    for i, j in tmp:
        a[i][j] = '*'

def go(si, sj):
    que = deque([(si, sj, 0)])
    last = -1
    seen = {(si, sj)}
    while que:
        i, j, cnt = que.popleft()
        if a[i][j] == 'D':
            return cnt
        if cnt != last:
            rain()
            last = cnt
        for p, q in D:
            ni = i+p
            nj = j+q
            if 0 <= ni < n and 0 <= nj < m and (ni, nj) not in seen:
                if a[ni][nj] == '.' or a[ni][nj] == 'D':
                    seen.add((ni, nj))
                    que.append((ni, nj, cnt+1))
    return -1

for i in range(n):
    if 'S' in a[i]:
        s = (i, a[i].index('S'))
res = go(*s)
print(res if res != -1 else "KAKTUS")
