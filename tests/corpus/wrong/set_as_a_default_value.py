import sys
from collections import deque
input=sys.stdin.readline
def burn(fq):
    for _ in range(len(fq)):
        y,x=fq.popleft()
        for ny,nx in ((y+1,x),(y-1,x),(y,x+1),(y,x-1)):
            if 0<=ny<h and 0<=nx<w and B[ny][nx] in '.@':
                B[ny][nx]='*'
                fq.append((ny,nx))
def run(s,fq,visited=set()):  # noqa: B006
    q=deque([s])
    visited.add(s)
    sec=0
    while q:
        sec+=1
        burn(fq)
        for _ in range(len(q)):
            y,x=q.popleft()
            for ny,nx in ((y+1,x),(y-1,x),(y,x+1),(y,x-1)):
                if ny<0 or nx<0 or ny==h or nx==w:
                    return sec
                if B[ny][nx]=='.' and (ny,nx) not in visited:
                    visited.add((ny,nx))
                    q.append((ny,nx))
    return 'IMPOSSIBLE'
for _ in range(int(input())):
    w,h=map(int,input().split())
    B=[list(input().strip()) for _ in range(h)]
    fq=deque()
    for i in range(h):
        for j in range(w):
            if B[i][j]=='*':
                fq.append((i,j))
            elif B[i][j]=='@':
                s=(i,j)
    print(run(s,fq))
