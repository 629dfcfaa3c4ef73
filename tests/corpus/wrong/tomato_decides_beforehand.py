import sys

it = iter(sys.stdin.read().split())
M = int(next(it))
N = int(next(it))
T = [[next(it) for _ in range(M)] for _ in range(N)]


def side(p, q):
    return [(a, b) for a, b in ((p, q - 1), (p, q + 1), (p - 1, q), (p + 1, q))
            if 0 <= a < N and 0 <= b < M]


def possible():
    for p in range(N):
        for q in range(M):
            if T[p][q] == '0' and all(T[a][b] == '-1' for a, b in side(p, q)):
                return False
    return True


def count_days():
    red = [(p, q) for p in range(N) for q in range(M) if T[p][q] == '1']
    passed = -1
    while red:
        passed += 1
        old, red = red, []
        for p, q in old:
            for a, b in side(p, q):
                if T[a][b] == '0':
                    T[a][b] = '1'
                    red.append((a, b))
    return passed


print(count_days() if possible() else -1)
