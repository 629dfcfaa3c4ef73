import sys


def around(cells):
    result = set()
    for a, b in cells:
        result.add((a + 1, b))
        result.add((a - 1, b))
        result.add((a, b + 1))
        result.add((a, b - 1))
    return result


def main():
    lines = sys.stdin.read().split()[2:]
    where = {ch: set() for ch in ".*XDS"}
    for i, line in enumerate(lines):
        for j, ch in enumerate(line):
            where[ch].add((i, j))

    free = where["."]
    wave = where["*"]
    front = where["S"]
    minutes = 0
    while front:
        minutes += 1
        wave = around(wave) & free
        free -= wave
        reach = around(front)
        if reach & where["D"]:
            print(minutes)
            break
        front = reach & free
        free -= front
    else:
        print("KAKTUS")


main()
