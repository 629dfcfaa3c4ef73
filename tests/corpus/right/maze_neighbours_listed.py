n, m = map(int, input().split())
miro = []
for _ in range(n):
    num = int(input())
    line = [int(ch) for ch in str(num)]
    while len(line) < m:  # 길이 맞추기
        line.insert(0, 0)
    miro.append(line)

# print(miro)
length = {}
length[(0, 0)] = 1
todo = [(0, 0)]
answer = 0

while todo != []:
    now = todo[0]
    del todo[0]
    if now[0] == n - 1 and now[1] == m - 1:
        answer = length[now]
        break
    nexts = []
    if now[0] != 0:
        nexts.append((now[0] - 1, now[1]))
    if now[0] != n - 1:
        nexts.append((now[0] + 1, now[1]))
    if now[1] != 0:
        nexts.append((now[0], now[1] - 1))
    if now[1] != m - 1:
        nexts.append((now[0], now[1] + 1))
    for p in nexts:
        if miro[p[0]][p[1]] == 1:
            if p not in length:
                length[p] = length[now] + 1
                todo.append(p)

print(answer)
