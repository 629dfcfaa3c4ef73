"""Runs a rewritten Python program, and writes for each line: its number, how often it has begun, and its nanoseconds.

Usage: profile.py REWRITTEN
"""

import atexit
import builtins
import os
import sys
from time import perf_counter_ns

with open(sys.argv[1], encoding="utf-8") as source:
    text = source.read()
counts = [0] * (text.count("\n") + 2)
times = counts.copy()
current, since = 0, 0


def at(line: int) -> bool:
    global current, since
    now = perf_counter_ns()
    times[current] += now - since
    counts[line] += 1
    current, since = line, now
    return True


@atexit.register
def write_all() -> None:
    with open(os.environ["FLOODSTEP_LOG"], "w", encoding="ascii") as log:
        log.writelines(f"{line} {count} {times[line]}\n" for line, count in enumerate(counts) if count)


vars(builtins)["_floodstep_at"] = at
sys.argv = sys.argv[1:]
sys.path[0] = os.path.dirname(sys.argv[0])
exec(compile(text, sys.argv[0], "exec", dont_inherit=True), {"__name__": "__main__", "__file__": sys.argv[0]})
