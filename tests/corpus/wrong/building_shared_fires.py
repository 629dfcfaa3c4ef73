import sys
from collections import deque

input = sys.stdin.readline
steps = [(0, 1), (0, -1), (1, 0), (-1, 0)]
fire = deque()


def escape(board, w, h, start):
    me = deque([start])
    seconds = 0
    while me:
        seconds += 1
        for _ in range(len(fire)):
            y, x = fire.popleft()
            for dy, dx in steps:
                if 0 <= y + dy < h and 0 <= x + dx < w and board[y + dy][x + dx] == '.':
                    board[y + dy][x + dx] = '*'
                    fire.append((y + dy, x + dx))
        for _ in range(len(me)):
            y, x = me.popleft()
            for dy, dx in steps:
                if not (0 <= y + dy < h and 0 <= x + dx < w):
                    return seconds
                if board[y + dy][x + dx] == '.':
                    board[y + dy][x + dx] = '@'
                    me.append((y + dy, x + dx))
    return 'IMPOSSIBLE'


for _ in range(int(input())):
    w, h = map(int, input().split())
    board = [list(input().rstrip()) for _ in range(h)]
    for i in range(h):
        for j in range(w):
            if board[i][j] == '*':
                fire.append((i, j))
            elif board[i][j] == '@':
                start = (i, j)
    print(escape(board, w, h, start))
