from collections import deque
R, C = map(int, input().split())
g = [list(input()) for _ in range(R)]
def flood():
    for i in range(R):
        for j in range(C):
            if g[i][j] == '*':
                for a, b in ((i+1,j),(i-1,j),(i,j+1),(i,j-1)):
                    if 0 <= a < R and 0 <= b < C and g[a][b] in '.S':
                        g[a][b] = '*'
q = deque((i, j) for i in range(R) for j in range(C) if g[i][j] == 'S')
t = 0
while q:
    t += 1
    flood()
    for _ in range(len(q)):
        x, y = q.popleft()
        for a, b in ((x+1,y),(x-1,y),(x,y+1),(x,y-1)):
            if 0 <= a < R and 0 <= b < C:
                if g[a][b] == 'D':
                    print(t)
                    exit()
                if g[a][b] == '.':
                    g[a][b] = 'S'
                    q.append((a, b))
print("KAKTUS")
