R,C=map(int,input().split())
M=[list(input()) for i in range(R)]
S=[]
W=[]
for i in range(R):
    for j in range(C):
        if M[i][j]=='S':
            S.append([i,j])
        elif M[i][j]=='*':
            W.append([i,j])

def around(p):
    res=[]
    for a,b in [[p[0]-1,p[1]],[p[0],p[1]+1],[p[0]+1,p[1]],[p[0],p[1]-1]]:
        if a in range(R) and b in range(C):
            res.append([a,b])
    return res

minute=0
ans='KAKTUS'
while len(S)!=0 and ans=='KAKTUS':
    minute+=1
    newS=[]
    for s in S:
        for a,b in around(s):
            if M[a][b]=='D':
                ans=minute
            elif M[a][b]=='.':
                M[a][b]='S'
                newS.append([a,b])
    newW=[]
    for w in W:
        for a,b in around(w):
            if M[a][b] in '.S':
                M[a][b]='*'
                newW.append([a,b])
    for s in newS:
        if M[s[0]][s[1]]=='*':
            newS.remove(s)
    S=newS
    W=newW
    #print(minute,S)
print(ans)
