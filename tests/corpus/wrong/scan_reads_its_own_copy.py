# Each second is one scan.
R,C=map(int,input().split())
board=[list(input()) for _ in range(R)]
def near(b,i,j,ch):
    for x,y in ((i-1,j),(i+1,j),(i,j-1),(i,j+1)):
        if 0<=x<R and 0<=y<C and b[x][y]==ch:
            return True
    return False
time=0
while True:
    time+=1
    old=board[:]
    moved=False
    for i in range(R):
        for j in range(C):
            if old[i][j]=='D' and near(old,i,j,'S'):
                print(time)
                exit()
            if old[i][j] in '.S' and near(old,i,j,'*'):
                board[i][j]='*'
            elif old[i][j]=='.' and near(old,i,j,'S'):
                board[i][j]='S'
                moved=True
    if not moved:
        print('KAKTUS')
        break
