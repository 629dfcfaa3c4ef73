class Forest:
    def __init__(self):
        self.h, self.w = map(int, input().split())
        self.a = [['X'] * (self.w + 2)]
        for _ in range(self.h):
            self.a.append(['X'] + list(input().strip()) + ['X'])
        self.a.append(['X'] * (self.w + 2))

    def find(self, ch):
        return [(i, j) for i in range(self.h + 2) for j in range(self.w + 2) if self.a[i][j] == ch]

    def near(self, p):
        i, j = p
        return [(i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)]

    def run(self):
        mul = self.find('*')
        dochi = self.find('S')
        sec = 0
        while mul and dochi:
            sec += 1
            nmul = []
            for p in mul:
                for i, j in self.near(p):
                    if self.a[i][j] not in 'X*':
                        self.a[i][j] = '*'
                        nmul.append((i, j))
            ndochi = []
            for p in dochi:
                for i, j in self.near(p):
                    if self.a[i][j] == 'D':
                        return sec
                    if self.a[i][j] == '.':
                        self.a[i][j] = 'S'
                        ndochi.append((i, j))
            mul, dochi = nmul, ndochi
        return 'KAKTUS'

print(Forest().run())
