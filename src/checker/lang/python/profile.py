"""Runs a rewritten Python program, and writes for each timer: its number, how often it has begun, its nanoseconds,
and by how much the peak of memory has grown in it.

Usage: profile.py REWRITTEN
"""

import atexit
import builtins
import gc
import os
import sys
from time import perf_counter_ns

if sys.platform != "win32":
    import resource

# A statement that has touched a new page has taken longer than this many nanoseconds.
PAGE_FAULT = 1000

with open(sys.argv[1], encoding="utf-8") as source:
    text = source.read()
counts = [0] * (text.count("_floodstep_at") + 1)
times, memory = counts.copy(), counts.copy()
current, since, peak = 0, 0, 0


def at(timer: int) -> bool:
    global current, since, peak
    now = perf_counter_ns()
    times[current] += now - since
    if sys.platform != "win32" and now - since > PAGE_FAULT:
        used = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        memory[current] += used - peak
        peak, now = used, perf_counter_ns()
    counts[timer] += 1
    current, since = timer, now
    return True


@atexit.register
def write_all() -> None:
    with open(os.environ["FLOODSTEP_LOG"], "w", encoding="ascii") as log:
        log.writelines(f"{timer} {count} {times[timer]} {memory[timer]}\n" for timer, count in enumerate(counts) if count)


# Its pauses grow with the map, and would be put down to any timer.
gc.disable()
vars(builtins)["_floodstep_at"] = at
sys.argv = sys.argv[1:]
sys.path[0] = os.path.dirname(sys.argv[0])
exec(compile(text, sys.argv[0], "exec", dont_inherit=True), {"__name__": "__main__", "__file__": sys.argv[0]})
