"""The same as probe.py, and before each line it writes down which of the program's variables have changed."""

from __future__ import annotations

import os
import sys
from itertools import compress, count, zip_longest
from operator import is_not, ne

import probe

# Importing `typing` takes longer than many a run.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

ROWS = (list, tuple, str, bytes, bytearray)
ROW_TYPES = frozenset(ROWS)
UNSET = object()
# A grid in one list may leave room between its rows.
LONGEST_FLAT_ROW = 128
# As in looks/mod.rs.
MOST_SLOTS = 256
HUGE = probe.HUGE


class Look:
    """What one line asks for."""

    def __init__(self, number: int, names: str) -> None:
        parts = [word.split(":") for word in names.split()]
        self.mark = f"@{number}\n"
        self.scalars = [(int(it[0]), it[1]) for it in parts if len(it) == 2]
        self.grids = [it for it in parts if len(it) == 3]
        # The count of writes at which it has last seen to its grids.
        self.writes = -1


class Values(probe.Probes):
    def __init__(self, path: str, limit: int) -> None:
        super().__init__(path, limit)
        self.side = int(os.environ.get("FLOODSTEP_SIDE", -1))
        self.streams = (sys.stdout, sys.stderr)
        self.printed = [0, 0]
        self.looks: dict[int, Look] = {}
        # For each slot: the number that was logged last, or else the fields of what was.
        self.scalars: list[object] = [object()] * MOST_SLOTS
        self.grids: dict[str, tuple[int, list[Any]]] = {}
        # How many lines have run that may have changed a grid or printed, and whether the last was one.
        self.writes = 0
        self.may_write = 0

    def at(self, number: int, may_write: int, names: str) -> bool:
        """This runs before every line, so it does little unless something has changed."""
        if self.side < 0:
            return True
        if self.may_write:
            self.writes += 1
            self.note_output()
        self.may_write = may_write
        look = self.looks.get(number) or self.looks.setdefault(number, Look(number, names))
        lines, known, frame = self.lines, self.scalars, sys._getframe(1)
        lines.append(look.mark)
        own, outer = frame.f_locals, frame.f_globals
        for slot, name in look.scalars:
            value = own[name] if name in own else outer.get(name, UNSET)
            if value is not known[slot]:
                seen = value if type(value) is int and -HUGE < value < HUGE else probe.words(value)
                if seen != known[slot]:
                    lines.append(f"={slot} {' '.join(seen) if isinstance(seen, list) else seen}\n")
                known[slot] = seen
        if look.writes != self.writes:
            look.writes = self.writes
            for key, path, indices in look.grids:
                if key not in self.grids or self.grids[key][0] != self.writes:
                    name, _, field = path.partition(".")
                    grid = own[name] if name in own else outer.get(name)
                    self.note_grid(key, getattr(grid, "__dict__", {}).get(field) if field else grid, indices == "1")
        if len(lines) >= probe.LINES_A_WRITE:
            self.flush()
        return True

    def note_grid(self, slot: str, grid: Any, is_flat: bool) -> None:
        rows: Any = [grid] if is_flat else grid[: self.side] if isinstance(grid, ROWS) else []
        known, width = self.grids.get(slot, (0, []))[1], self.side * LONGEST_FLAT_ROW if is_flat else self.side
        self.grids[slot] = self.writes, known
        if not ROW_TYPES.issuperset(map(type, rows)):
            rows = [row if isinstance(row, ROWS) else () for row in rows]
        if rows == known:
            return
        known += [()] * (len(rows) - len(known))
        rows = [*rows, *[()] * (len(known) - len(rows))]
        # `map` and `compress` find what differs without a step of the interpreter for each row and cell.
        for first in compress(count(), map(ne, rows, known)):
            row, old = rows[first][:width], known[first][:width]
            known[first] = rows[first][:]
            if len(row) != len(old):
                row, old = zip(*zip_longest(row, old))
            for second in compress(count(), map(is_not, row, old)):
                new = row[second]
                if type(new) is not int or new != old[second]:
                    word = probe.words(new)[0] if isinstance(new, (int, float, str)) else "u0"
                    self.lines.append(f"#{slot} {first} {second} {word}\n")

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
