import sys
from collections import deque

def solution(w, h, tomatoes):
    days = [[0] * w for _ in range(h)]
    ripe = deque()
    left = 0
    for y in range(h):
        left += tomatoes[y].count(0)
        ripe.extend((y, x) for x in range(w) if tomatoes[y][x] == 1)

    if left == 0:  # 처음부터 다 익음
        return 0

    while ripe:
        y, x = ripe.popleft()
        for ty, tx in ((y, x - 1), (y, x + 1), (y - 1, x), (y + 1, x)):
            if ty < 0 or ty == h or tx < 0 or tx == w:
                continue
            if tomatoes[ty][tx] == 0:
                tomatoes[ty][tx] = 1
                days[ty][tx] = days[y][x] + 1
                left -= 1
                ripe.append((ty, tx))

    if left:
        return -1
    return max(max(days))

w, h = map(int, sys.stdin.readline().split())
print(solution(w, h, [[*map(int, sys.stdin.readline().split())] for _ in range(h)]))
