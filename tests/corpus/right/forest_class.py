from collections import deque


class Forest:
    DIRS = [(-1, 0), (0, 1), (1, 0), (0, -1)]

    def __init__(self):
        self.h, self.w = map(int, input().split())
        self.cells = [list(input().strip()) for _ in range(self.h)]
        self.springs = self.find("*")

    def find(self, ch):
        return [(i, j) for i in range(self.h) for j in range(self.w) if self.cells[i][j] == ch]

    def in_range(self, i, j):
        return 0 <= i < self.h and 0 <= j < self.w

    def neighbours(self, i, j):
        for di, dj in self.DIRS:
            if self.in_range(i + di, j + dj):
                yield i + di, j + dj

    def spread(self):
        fresh = []
        for i, j in self.springs:
            for a, b in self.neighbours(i, j):
                if self.cells[a][b] == ".":
                    self.cells[a][b] = "*"
                    fresh.append((a, b))
        self.springs = fresh

    def escape(self):
        start = self.find("S")[0]
        seen = {start}
        todo = deque([(start, 0)])
        clock = -1
        while todo:
            (i, j), t = todo.popleft()
            if self.cells[i][j] == "D":
                return t
            if t > clock:
                self.spread()
                clock = t
            for a, b in self.neighbours(i, j):
                if (a, b) not in seen and self.cells[a][b] in ".D":
                    seen.add((a, b))
                    todo.append(((a, b), t + 1))
        return None


answer = Forest().escape()
print("KAKTUS" if answer is None else answer)
