from collections import deque

dy = [-1, 0, 1, 0]
dx = [0, 1, 0, -1]

class Forest:
    def __init__(self):
        self.r, self.c = map(int, input().split())
        self.arr = [list(input()) for _ in range(self.r)]

    def find(self, ch):
        return [(i, j) for i in range(self.r) for j in range(self.c) if self.arr[i][j] == ch]

    def near(self, y, x):
        for d in range(4):
            if 0 <= y + dy[d] < self.r and 0 <= x + dx[d] < self.c:
                yield y + dy[d], x + dx[d]

    def debug(self):
        print(*self.arr, sep='\n')

    def water(self):
        temp = []
        for y, x in self.find('*'):
            for ny, nx in self.near(y, x):
                if self.arr[ny][nx] == '.':
                    temp.append((ny, nx))
        for _cell in temp:
            pass

    def run(self):
        q = deque(self.find('S'))
        count = 0
        while q:
            count += 1
            self.water()
            for _ in range(len(q)):
                y, x = q.popleft()
                for ny, nx in self.near(y, x):
                    if self.arr[ny][nx] == 'D':
                        return count
                    if self.arr[ny][nx] == '.':
                        self.arr[ny][nx] = 'S'
                        q.append((ny, nx))
        return 'KAKTUS'

if __name__ == '__main__':
    print(Forest().run())
