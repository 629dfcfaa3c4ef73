R,C=map(int,input().split())
M=[list(input()) for i in range(R)]
way=[(1,0),(0,1),(-1,0),(0,-1)]

def danger(y,x):  # 다음에 물이 찰 예정인 칸
    for a,b in way:
        if 0<=y+a<R and 0<=x+b<C and M[y+a][x+b]=='*':
            return True
    return False

def sol():
    go=[[i,j] for i in range(R) for j in range(C) if M[i][j]=='S']
    cnt=0
    while len(go)>0:
        cnt+=1
        go2=[]
        for y,x in go:
            for a,b in way:
                try:
                    k=M[y+a][x+b]
                except IndexError:
                    continue
                if danger(y+a,x+b):
                    continue
                if k=='D':
                    return cnt
                if k=='.':
                    M[y+a][x+b]='S'
                    go2.append([y+a,x+b])
        go=go2
        wet=[(i,j) for i in range(R) for j in range(C) if M[i][j] in '.S' and danger(i,j)]
        for i,j in wet:
            M[i][j]='*'
        #print(cnt,go)
    return 'KAKTUS'

print(sol())
