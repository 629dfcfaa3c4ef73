from collections import deque

N, M = map(int, input().split())
maze = []
for _ in range(N):
    maze.append(list(map(int, input())))

def bfs(x, y):
    count = 0
    q = deque()
    q.append((x, y))
    maze[x][y] = 0
    while q:
        x, y = q.popleft()
        count += 1
        if x == N-1 and y == M-1:
            return count
        # 상하좌우
        for a, b in zip([-1, 1, 0, 0], [0, 0, -1, 1]):
            if 0 <= x+a < N and 0 <= y+b < M:
                if maze[x+a][y+b] == 1:
                    maze[x+a][y+b] = 0
                    q.append((x+a, y+b))

print(bfs(0, 0))
