from collections import deque
import sys

class Forest:
    def __init__(self):
        self.r, self.c = map(int, sys.stdin.readline().split())
        self.g = [['X'] * (self.c + 2)]
        for _ in range(self.r):
            self.g.append(['X'] + list(sys.stdin.readline().strip()) + ['X'])
        self.g.append(['X'] * (self.c + 2))

    def find(self, ch):
        return deque((i, j) for i in range(1, self.r + 1) for j in range(1, self.c + 1) if self.g[i][j] == ch)

    def adj(self, i, j):
        return [(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)]

    def step(self, q, ch):
        hit = False
        for _ in range(len(q)):
            for i, j in self.adj(*q.popleft()):
                if self.g[i][j] == '.':
                    self.g[i][j] = ch
                    q.append((i, j))
                elif self.g[i][j] == 'D':
                    hit = True
        return hit

    def run(self):
        w, s, home = self.find('*'), self.find('S'), self.find('D')[0]
        t = 0
        while s:
            t += 1
            self.step(w, '*')
            if self.step(s, 'S'):
                return t
            # 가지치기
            around = [self.g[i][j] for i, j in self.adj(*home)]
            if '.' not in around:
                break
        return 'KAKTUS'

if __name__ == '__main__':
    print(Forest().run())
