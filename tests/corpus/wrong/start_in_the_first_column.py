import sys

data = sys.stdin.read().split()
n, m, g = int(data[0]), int(data[1]), data[2:]
for i in range(n):
    if g[i].find('A') > 0:
        sr, sc = i, g[i].find('A')
q = [(sr, sc, '')]
seen = {(sr, sc)}
for r, c, path in q:
    if g[r][c] == 'B':
        print('YES', len(path), path, sep='\n')
        sys.exit()
    for a, b, letter in (r, c + 1, 'R'), (r, c - 1, 'L'), (r + 1, c, 'D'), (r - 1, c, 'U'):
        if 0 <= a < n and 0 <= b < m and g[a][b] != '#' and (a, b) not in seen:
            seen.add((a, b))
            q.append((a, b, path + letter))
print('NO')
