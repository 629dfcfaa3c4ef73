n, m = map(int, input().split())
li = []
for _ in range(n):
    li.append(input())

step = {(0, 0): 1}
waiting = [(0, 0)]

def search():
    now = waiting.pop(0)
    if now == (n-1, m-1):
        return step[now]
    a, b = now
    cand = []
    if a > 0:
        cand.append((a-1, b))
    if a < n-1:
        cand.append((a+1, b))
    if b > 0:
        cand.append((a, b-1))
    if b < m-1:
        cand.append((a, b+1))
    for c in cand:
        if li[c[0]][c[1]] == '1' and c not in step:
            step[c] = step[now] + 1
            waiting.append(c)
    return search()

print(search())
