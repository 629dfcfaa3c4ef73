r, c = map(int, input().split())
a = []
for _ in range(r):
    a.append(list(input().strip()))

def count_s(b):
    s = 0
    for line in b:
        s += line.count('S')
    return s

def near(b, y, x, ch):
    if y > 0 and b[y-1][x] == ch:
        return True
    if y < r-1 and b[y+1][x] == ch:
        return True
    if x > 0 and b[y][x-1] == ch:
        return True
    if x < c-1 and b[y][x+1] == ch:
        return True
    return False

t = 0
flag = False
while True:
    t += 1
    b = [row[:] for row in a]
    #b = copy.deepcopy(a)
    for y in range(r):
        for x in range(c):
            now = a[y][x]
            if now == 'X' or now == '*':
                continue
            if now == 'D':
                if near(a, y, x, 'S'):
                    flag = True
            elif near(a, y, x, '*'):
                b[y][x] = '*'
            elif now == '.' and near(a, y, x, 'S'):
                b[y][x] = 'S'
    if flag:
        break
    if count_s(a) == count_s(b):
        break
    a = b

if flag:
    print(t)
else:
    print('KAKTUS')
