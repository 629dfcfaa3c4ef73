from collections import deque
from typing import List


def bfs(grid: List[str], n: int, m: int) -> List[List[int]]:
    """시작 칸에서 각 칸까지 지나는 칸 수"""
    steps = [[0 for _ in range(m)] for _ in range(n)]
    steps[0][0] = 1
    queue = deque([(0, 0)])
    while queue:
        row, col = queue.popleft()
        for d_row, d_col in zip((0, 0, 1, -1), (1, -1, 0, 0)):
            next_row, next_col = row + d_row, col + d_col
            if next_row not in range(n) or next_col not in range(n):
                continue
            if grid[next_row][next_col] == "0" or steps[next_row][next_col]:
                continue
            steps[next_row][next_col] = steps[row][col] + 1
            queue.append((next_row, next_col))
    return steps


if __name__ == "__main__":
    n, m = map(int, input().split())
    grid = [input().rstrip() for _ in range(n)]
    print(max(map(max, bfs(grid, n, m))))
