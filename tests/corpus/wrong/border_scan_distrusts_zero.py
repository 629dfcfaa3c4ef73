import sys
from collections import deque
input = sys.stdin.readline

def bfs(q, table):
    while q:
        x, y = q.popleft()
        t = table[x][y] + 1
        for nx, ny in ((x+1, y), (x-1, y), (x, y+1), (x, y-1)):
            if 0 <= nx < r and 0 <= ny < c and not table[nx][ny] and miro[nx][ny] != '#':
                table[nx][ny] = t
                q.append((nx, ny))

r, c = map(int, input().split())
miro = [input().rstrip() for _ in range(r)]
fire = [[0] * c for _ in range(r)]
jihun = [[0] * c for _ in range(r)]
fq, jq = deque(), deque()
for i in range(r):
    for j in range(c):
        if miro[i][j] == 'F':
            fire[i][j] = 1
            fq.append((i, j))
        elif miro[i][j] == 'J':
            jihun[i][j] = 1
            jq.append((i, j))
bfs(fq, fire)
bfs(jq, jihun)

# 가장자리 확인
result = []
for i in range(r):
    for j in range(c):
        if i == 0 or j == 0 or i == r-1 or j == c-1:
            if jihun[i][j] and jihun[i][j] < fire[i][j]:
                result.append(jihun[i][j])
print(min(result) if result else 'IMPOSSIBLE')
