"""Holds the evidence of a finding against a log of its own, which shares no code with floodstep's probes.

Usage: witness.py PROGRAM, with the finding as JSON on standard input. It prints each fact that it cannot bear out.
The program has to keep its cells as (row, column) in deques, and its grids unpadded.
"""

import collections
import contextlib
import io
import json
import sys

path, finding = sys.argv[1], json.load(sys.stdin)
grid, facts = finding["map"], finding["evidence"]
source = open(path, encoding="utf-8").read()
seen, reached, last_line, steps = set(), set(), {}, 0


def around(cell):
    return [(cell[0] + down, cell[1] + right) for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0))]


def symbol(cell):
    return grid[cell[0]][cell[1]] if 0 <= cell[0] < len(grid) and 0 <= cell[1] < len(grid[0]) else None


def times(sources, may_enter):
    found = {(r, c): 0 for r, row in enumerate(grid) for c, own in enumerate(row) if own in sources}
    for cell in (waiting := list(found)):
        for to in around(cell) if symbol(cell) not in (None, "D") else []:
            if to not in found and may_enter(to, found[cell] + 1):
                found[to] = found[cell] + 1
                waiting.append(to)
    return found


water = times("*F", lambda to, _: symbol(to) not in (None, "X", "#", "D"))
may_leave = any("J" in row for row in grid)
hedgehog = times(
    "SJ", lambda to, at: symbol(to) not in ("X", "#") and (symbol(to) or may_leave) and at < water.get(to, at + 1)
)


class Queue(collections.deque):
    """Each entry is one step further than the last that was taken from any queue, unless it is a source."""

    popped = None

    def __init__(self):
        self.depths = []

    def append(self, entry):
        cell = tuple(entry[:2])
        is_step = Queue.popped is not None and sys._getframe(1).f_lineno > Queue.popped[1] > sys._getframe(1).f_lineno - 16
        self.depths.append(Queue.popped[0] + 1 if is_step else 0)
        reached.add((cell, self.depths[-1]))
        super().append(entry)

    def popleft(self):
        Queue.popped = self.depths.pop(0), sys._getframe(1).f_lineno
        return super().popleft()

    def pop(self):
        Queue.popped = self.depths.pop(), sys._getframe(1).f_lineno
        return super().pop()


def trace(frame, event, _):
    global steps
    if frame.f_code.co_filename != path:
        return None
    if (steps := steps + 1) > 300_000:
        raise TimeoutError
    names, line = {**frame.f_globals, **frame.f_locals}, frame.f_lineno
    for index, fact in enumerate(facts):
        with contextlib.suppress(Exception):
            if fact["fact"] == "tested":
                holds = line == fact["line"] and bool(eval(fact["code"], names)) == fact["outcome"]
            else:
                is_there = last_line[frame] == fact["line"] if fact["line"] else fact["name"] in source.split("\n")[line - 1]
                holds = is_there and names[fact["name"]][fact["cell"][0]][fact["cell"][1]] == fact["value"]
            seen.update([index] if holds else [])
    last_line[frame] = line
    return trace


def holds(index, fact):
    cell = tuple(fact.get("cell", ()))
    if fact["fact"] == "reached":
        # The last step is seldom pushed.
        is_last = symbol(cell) in (None, "D") and any((it, fact["second"] - 1) in reached for it in around(cell))
        return (cell, fact["second"]) in reached or is_last
    if fact["fact"] == "due":
        return (water if fact["side"] == "water" else hedgehog).get(cell) == fact["second"]
    return symbol(cell) == fact["symbol"] if fact["fact"] == "ground" else index in seen


collections.deque = Queue
sys.stdin = io.StringIO(f"{len(grid)} {len(grid[0])}\n" + "\n".join(grid) + "\n")
with contextlib.suppress(BaseException), contextlib.redirect_stdout(io.StringIO()):
    sys.settrace(trace)
    exec(compile(source, path, "exec"), {"__name__": "__main__"})
sys.settrace(None)
for number, one in enumerate(facts):
    if not holds(number, one):
        print(json.dumps(one))
