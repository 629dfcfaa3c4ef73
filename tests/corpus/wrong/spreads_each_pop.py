import sys
from collections import deque

lines = sys.stdin.read().split()
N, M = int(lines[0]), int(lines[1])
board = [list(s) for s in lines[2:]]


def adjacent(y, x):
    for ny, nx in ((y - 1, x), (y, x + 1), (y + 1, x), (y, x - 1)):
        if 0 <= ny < N and 0 <= nx < M:
            yield ny, nx


def rain(edge):
    new_edge = []
    for y, x in edge:
        for ny, nx in adjacent(y, x):
            if board[ny][nx] == '.':
                board[ny][nx] = '*'
                new_edge.append((ny, nx))
    return new_edge


def bfs():
    edge = [(y, x) for y in range(N) for x in range(M) if board[y][x] == '*']
    q = deque((y, x, 0) for y in range(N) for x in range(M) if board[y][x] == 'S')
    while q:
        y, x, t = q.popleft()
        edge = rain(edge)
        for ny, nx in adjacent(y, x):
            if board[ny][nx] == 'D':
                return t + 1
            if board[ny][nx] == '.':
                board[ny][nx] = 'S'
                q.append((ny, nx, t + 1))
    return 'KAKTUS'


print(bfs())
