import sys
from collections import deque


class Forest:
    D = ((0, 1), (0, -1), (1, 0), (-1, 0))

    def __init__(self):
        self.h, self.w = map(int, sys.stdin.readline().split())
        self.g = [list(sys.stdin.readline().strip()) for _ in range(self.h)]
        self.pool = self.find('*')

    def find(self, ch):
        return [(i, j) for i in range(self.h) for j in range(self.w) if self.g[i][j] == ch]

    def near(self, i, j):
        for a, b in self.D:
            if 0 <= i + a < self.h and 0 <= j + b < self.w:
                yield i + a, j + b

    def overflow(self):
        tmp = []
        for i, j in self.pool:
            for a, b in self.near(i, j):
                if self.g[a][b] in '.S':
                    self.g[a][b] = '*'
                    tmp.append((a, b))
        self.pool = tmp

    def escape(self):
        i, j = self.find('S')[0]
        dq = deque([(i, j, 0)])
        last = 0
        while dq:
            i, j, sec = dq.popleft()
            # 시간이 바뀔 때마다 물 채우기
            if sec > last:
                self.overflow()
                last = sec
            for a, b in self.near(i, j):
                if self.g[a][b] == 'D':
                    return sec + 1
                if self.g[a][b] == '.':
                    self.g[a][b] = 'S'
                    dq.append((a, b, sec + 1))
        return "KAKTUS"


if __name__ == "__main__":
    print(Forest().escape())
