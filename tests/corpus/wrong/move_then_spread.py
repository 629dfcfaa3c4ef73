from collections import deque

dr = [0, 0, 1, -1]
dc = [1, -1, 0, 0]
R, C = map(int, input().split())
tw = [list(input()) for _ in range(R)]
check = [[False] * C for _ in range(R)]
hog = deque((r, c) for r in range(R) for c in range(C) if tw[r][c] == 'S')
flood = deque((r, c) for r in range(R) for c in range(C) if tw[r][c] == '*')


def move():
    for _ in range(len(hog)):
        r, c = hog.popleft()
        for i in range(4):
            nr, nc = r + dr[i], c + dc[i]
            if 0 <= nr < R and 0 <= nc < C and not check[nr][nc]:
                if tw[nr][nc] == 'D':
                    return True
                if tw[nr][nc] == '.':
                    check[nr][nc] = True
                    hog.append((nr, nc))
    return False


def spread():
    for _ in range(len(flood)):
        r, c = flood.popleft()
        for i in range(4):
            nr, nc = r + dr[i], c + dc[i]
            if 0 <= nr < R and 0 <= nc < C and tw[nr][nc] in '.S':
                tw[nr][nc] = '*'
                flood.append((nr, nc))


count = 0
while hog:
    count += 1
    if move():
        print(count)
        break
    spread()
else:
    print('KAKTUS')
