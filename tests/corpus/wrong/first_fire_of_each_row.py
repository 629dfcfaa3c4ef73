from collections import deque
import sys
lines = sys.stdin.read().split()
H, W = int(lines[0]), int(lines[1])
board = [list(s) for s in lines[2:]]
todo = deque()
for y, row in enumerate(board):
    if 'F' in row:
        todo.append((y, row.index('F'), -1))
for y, row in enumerate(board):
    if 'J' in row:
        todo.append((y, row.index('J'), 0))
answer = 'IMPOSSIBLE'
while todo:
    y, x, t = todo.popleft()
    if t >= 0 and (y in (0, H - 1) or x in (0, W - 1)):
        answer = t + 1
        break
    for ny, nx in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
        if 0 <= ny < H and 0 <= nx < W and board[ny][nx] == '.':
            board[ny][nx] = board[y][x]
            todo.append((ny, nx, t if t < 0 else t + 1))
print(answer)
