"""The same as probe.py, and before each line it writes down which of the program's variables have changed."""

import os
import sys
from itertools import zip_longest
from typing import Any, Dict, List, Tuple

import probe

ROWS = (list, tuple, str, bytes, bytearray)
ROW_TYPES = frozenset(ROWS)
UNSET = object()
# A grid in one list may leave room between its rows.
LONGEST_FLAT_ROW = 128


class Values(probe.Probes):
    def __init__(self, path: str, limit: int) -> None:
        super().__init__(path, limit)
        self.side = int(os.environ.get("FLOODSTEP_SIDE", -1))
        self.streams = (sys.stdout, sys.stderr)
        self.printed = [0, 0]
        # For each look: its scalars and its grids.
        self.wanted: Dict[int, Tuple[List[List[str]], List[List[str]]]] = {}
        self.scalars: Dict[str, Any] = {}
        self.grids: Dict[str, Tuple[int, List[Any]]] = {}
        # How many lines have run that may have changed a grid or printed, and whether the last was one.
        self.writes = 0
        self.may_write = 0

    def at(self, look: int, may_write: int, names: str) -> bool:
        if self.side < 0:
            return True
        if self.may_write:
            self.writes += 1
            self.note_output()
        self.may_write = may_write
        self.lines.append(f"@{look}\n")
        if look not in self.wanted:
            parts = [word.split(":") for word in names.split()]
            self.wanted[look] = [it for it in parts if len(it) == 2], [it for it in parts if len(it) == 3]
        frame = sys._getframe(1)
        own, outer, (scalars, grids) = frame.f_locals, frame.f_globals, self.wanted[look]
        for slot, name in scalars:
            value = own[name] if name in own else outer.get(name, UNSET)
            seen = value if type(value) is int and abs(value) < probe.HUGE else " ".join(probe.words(value))
            if self.scalars.get(slot) != seen:
                self.scalars[slot] = seen
                self.lines.append(f"={slot} {seen}\n")
        for slot, path, indices in grids:
            if slot not in self.grids or self.grids[slot][0] != self.writes:
                name, _, field = path.partition(".")
                grid = own[name] if name in own else outer.get(name)
                self.note_grid(slot, getattr(grid, "__dict__", {}).get(field) if field else grid, indices == "1")
        if len(self.lines) >= probe.LINES_A_WRITE:
            self.flush()
        return True

    def note_grid(self, slot: str, grid: Any, is_flat: bool) -> None:
        rows: Any = [grid] if is_flat else grid[: self.side] if isinstance(grid, ROWS) else []
        known, width = self.grids.get(slot, (0, []))[1], self.side * LONGEST_FLAT_ROW if is_flat else self.side
        if not ROW_TYPES.issuperset(map(type, rows)):
            rows = [row if isinstance(row, ROWS) else () for row in rows]
        known += [()] * (len(rows) - len(known))
        for first, (row, old) in enumerate(zip_longest(rows, known, fillvalue=()) if rows != known else ()):
            if row != old:
                known[first] = row[:]
                for second, (new, was) in enumerate(zip_longest(row[:width], old[:width])):
                    if new is not was and (type(new) is not int or new != was):
                        word = probe.words(new)[0] if isinstance(new, (int, float, str)) else "u0"
                        self.lines.append(f"#{slot} {first} {second} {word}\n")
        self.grids[slot] = self.writes, known

    def note_output(self) -> None:
        for index, stream in enumerate(self.streams):
            if not stream.closed:
                stream.flush()
                length = os.fstat(index + 1).st_size
                if length != self.printed[index]:
                    self.printed[index] = length
                    self.lines.append(f">{index} {length}\n")


# The program may have a module of this name.
del sys.modules["probe"]
probe.main(Values)
