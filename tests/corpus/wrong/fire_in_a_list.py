from collections import deque

R, C = map(int, input().split())
maze = [input() for _ in range(R)]
burnt = [(i, j) for i in range(R) for j in range(C) if maze[i][j] == 'F']
fire = deque(burnt)
q = deque((i, j) for i in range(R) for j in range(C) if maze[i][j] == 'J')
visited = [[False] * C for _ in range(R)]


def sides(i, j):
    return [(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)]


def bfs():
    minute = 0
    while q:
        minute += 1
        for _ in range(len(fire)):
            for a, b in sides(*fire.popleft()):
                if 0 <= a < R and 0 <= b < C and maze[a][b] != '#' and (a, b) not in burnt:
                    burnt.append((a, b))
                    fire.append((a, b))
        for _ in range(len(q)):
            i, j = q.popleft()
            for a, b in sides(i, j):
                if not (0 <= a < R and 0 <= b < C):
                    return minute
                if maze[a][b] == '.' and not visited[a][b] and (a, b) not in burnt:
                    visited[a][b] = True
                    q.append((a, b))
    return 'IMPOSSIBLE'


print(bfs())
