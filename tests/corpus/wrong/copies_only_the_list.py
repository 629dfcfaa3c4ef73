import copy
from collections import deque

dr = [0,1,0,-1]
dc = [1,0,-1,0]

def spread(board):
    tmp = copy.copy(board)
    for r in range(R):
        for c in range(C):
            if board[r][c] == 2:
                for k in range(4):
                    nr = r+dr[k]
                    nc = c+dc[k]
                    if 0<=nr<R and 0<=nc<C and board[nr][nc] == 0:
                        tmp[nr][nc] = 2
    return tmp

R,C = map(int,input().split())
# 0 빈칸 1 돌 2 물 3 비버
conv = {'.':0,'X':1,'*':2,'D':3,'S':0}
board = []
Q = deque()
seen = set()
for r in range(R):
    s = input()
    if s.find('S') != -1:
        Q.append((r,s.find('S')))
        seen.add((r,s.find('S')))
    board.append([conv[ch] for ch in s])

time = 0
ok = False
while Q and not ok:
    time += 1
    board = spread(board)
    for _ in range(len(Q)):
        r,c = Q.popleft()
        for k in range(4):
            nr = r+dr[k]
            nc = c+dc[k]
            if not(0<=nr<R and 0<=nc<C) or (nr,nc) in seen:
                continue
            if board[nr][nc] == 3:
                ok = True
            elif board[nr][nc] == 0:
                seen.add((nr,nc))
                Q.append((nr,nc))

print(time if ok else "KAKTUS")
