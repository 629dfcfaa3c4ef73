"""A right solution on sets that keeps no queue and no visited table, and so is slow but accepted."""
import sys


def around(cells: set[tuple[int, int]]) -> set[tuple[int, int]]:
    return {n for r, c in cells for n in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))}


def solve(rows: list[str]) -> str:
    def cells(symbols: str) -> set[tuple[int, int]]:
        return {(r, c) for r, row in enumerate(rows) for c, symbol in enumerate(row) if symbol in symbols}

    water, here, free, den = cells("*"), cells("S"), cells(".S"), cells("D")
    for second in range(1, len(free) + 2):
        beside = around(here)
        if beside & den:
            return str(second)
        water = around(water) & free
        free -= water
        here = (here | beside) & free
    return "KAKTUS"


print(solve(sys.stdin.read().split()[2:]))
