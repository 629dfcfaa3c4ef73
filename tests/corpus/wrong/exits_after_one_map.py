import sys
from collections import deque
read = sys.stdin.readline

dy = [1, 0, -1, 0]
dx = [0, 1, 0, -1]

def fire():
    for _ in range(len(fires)):
        y, x = fires.popleft()
        for i in range(4):
            ny, nx = y + dy[i], x + dx[i]
            if 0 <= ny < h and 0 <= nx < w:
                if b[ny][nx] != '#' and b[ny][nx] != '*':
                    b[ny][nx] = '*'
                    fires.append((ny, nx))

def sanggeun():
    sec = 0
    while me:
        sec += 1
        fire()
        for _ in range(len(me)):
            y, x = me.popleft()
            for i in range(4):
                ny, nx = y + dy[i], x + dx[i]
                if not (0 <= ny < h and 0 <= nx < w):
                    print(sec)
                    exit(0)
                if b[ny][nx] == '.':
                    b[ny][nx] = '@'
                    me.append((ny, nx))
    print("IMPOSSIBLE")

t = int(read())
for _ in range(t):
    w, h = map(int, read().split())
    b = [list(read().strip()) for _ in range(h)]
    fires, me = deque(), deque()
    for i in range(h):
        for j in range(w):
            if b[i][j] == '@':
                me.append((i, j))
            elif b[i][j] == '*':
                fires.append((i, j))
    sanggeun()
