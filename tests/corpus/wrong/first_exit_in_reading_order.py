from sys import stdin


def distances(board, mark, w, h):
    table = [[None] * w for _ in range(h)]
    que = []
    for i in range(h):
        for j in range(w):
            if board[i][j] == mark:
                table[i][j] = 0
                que.append((i, j))
    head = 0
    while head < len(que):
        i, j = que[head]
        head += 1
        for a, b in [(i - 1, j), (i, j - 1), (i + 1, j), (i, j + 1)]:
            if -1 < a < h and -1 < b < w and board[a][b] != '#' and table[a][b] is None:
                table[a][b] = table[i][j] + 1
                que.append((a, b))
    return table


def answer():
    w, h = map(int, stdin.readline().split())
    board = [stdin.readline().strip() for _ in range(h)]
    me = distances(board, '@', w, h)
    fire = distances(board, '*', w, h)
    exits = [(i, j) for i in range(h) for j in range(w) if i in (0, h - 1) or j in (0, w - 1)]
    for i, j in exits:
        if me[i][j] is None:
            continue
        if fire[i][j] is None or me[i][j] < fire[i][j]:
            return me[i][j] + 1
    return "IMPOSSIBLE"


t = int(stdin.readline())
for _ in range(t):
    print(answer())
