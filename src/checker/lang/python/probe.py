"""Runs a rewritten Python program, and writes down what its probes see.

Usage: probe.py REWRITTEN. Each line of the log is a probe's number and what it saw.
"""

from __future__ import annotations

import atexit
import builtins
import os
import sys
from collections import deque

# Importing `typing` takes longer than many a run.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterable, Iterator, TypeVar

    T = TypeVar("T")

MOST_FIELDS = 8
HUGE = 10**15
LINES_A_WRITE = 4096


def words(value: Any, depth: int = 0) -> list[str]:
    """The fields of a value, as `probe/value.rs` reads them."""
    if type(value) is int and -HUGE < value < HUGE:
        return [str(value)]
    if isinstance(value, (int, float)):
        number = int(max(-HUGE, min(HUGE, value)))
        kind = "b" if isinstance(value, bool) else "" if number == value else "i" if value == float("inf") else "u"
        return [f"{kind}{number}"]
    if isinstance(value, str):
        return [f"c{ord(value)}" if len(value) == 1 else "u0"]
    if isinstance(value, dict):
        value = list(value.values())
    elif hasattr(value, "__dict__"):
        value = list(vars(value).values())
    elif getattr(value, "__slots__", None):
        value = [getattr(value, name, None) for name in value.__slots__]
    if depth < 2 and isinstance(value, (tuple, list)) and len(value) <= MOST_FIELDS:
        return [word for field in value for word in words(field, depth + 1)]
    return ["u0"] if depth else []


class Probes:
    """Each probe hands on what it is given, so that the program does what it did before."""

    def __init__(self, path: str, limit: int) -> None:
        self.file = os.open(path, os.O_WRONLY | os.O_CREAT)
        self.lines: list[str] = []
        self.lines_left = limit

    def flush(self) -> None:
        os.write(self.file, "".join(self.lines).encode())
        self.lines_left -= len(self.lines)
        self.lines.clear()
        if self.lines_left <= 0:
            os._exit(0)

    def value(self, probe: int, value: T) -> T:
        seen: object = value
        if type(seen) is int and -HUGE < seen < HUGE:
            self.lines.append(f"{probe} {seen}\n")
        else:
            self.lines.append(f"{probe} {' '.join(words(value))}\n")
        if len(self.lines) >= LINES_A_WRITE:
            self.flush()
        return value

    def truth(self, probe: int, value: T) -> T:
        self.lines.append(f"{probe} 1\n" if value else f"{probe} 0\n")
        if len(self.lines) >= LINES_A_WRITE:
            self.flush()
        return value

    def each(self, probe: int, values: Iterable[T]) -> Iterator[T]:
        for value in values:
            yield self.value(probe, value)

    def filled(self, probe: int, values: T) -> T:
        """For a queue that is made with its first entries in it."""
        if isinstance(values, (list, deque)):
            for value in values:
                self.value(probe, value)
        return values


def main(kind: type[Probes]) -> None:
    rewritten = sys.argv[-1]
    probes = kind(os.environ["FLOODSTEP_LOG"], int(os.environ["FLOODSTEP_LOG_LIMIT"]))
    vars(builtins)["_floodstep"] = probes
    atexit.register(probes.flush)
    with open(rewritten, encoding="utf-8") as file:
        code = compile(file.read(), rewritten, "exec", dont_inherit=True)
    sys.argv = [rewritten]
    # Only now, so that none of this file's own imports finds a module of the program's.
    sys.path[0] = os.path.dirname(rewritten)
    exec(code, {"__name__": "__main__", "__file__": rewritten})


if __name__ == "__main__":
    main(Probes)
