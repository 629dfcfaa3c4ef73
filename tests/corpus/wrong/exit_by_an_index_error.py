from collections import deque
n,m=map(int,input().split())
a=[list(input()) for _ in range(n)]
q=deque()
for i in range(n):
    for j in range(m):
        if a[i][j]=='F':
            q.append((i,j,-1))
        if a[i][j]=='J':
            J=(i,j,0)
q.append(J)
while q:
    x,y,t=q.popleft()
    for nx,ny in [(x-1,y),(x+1,y),(x,y-1),(x,y+1)]:
        try:
            cell=a[nx][ny]
        except IndexError:
            if t>=0:
                print(t+1)
                quit()
            continue
        if cell=='.':
            a[nx][ny]='F' if t<0 else 'J'
            q.append((nx,ny,-1 if t<0 else t+1))
print('IMPOSSIBLE')
