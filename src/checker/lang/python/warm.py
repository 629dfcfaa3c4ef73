"""Forks a Python program once for each line that it is sent, so that the interpreter starts only once.

Usage: warm.py PROGRAM SOURCE INPUT OUTPUT ERRORS. SOURCE is the text whose imports are worth making beforehand.
The program itself never runs in this process, so no run sees another's state.
"""

import atexit
import os
import sys
from types import CodeType, ModuleType

# Slow to import, and the same in every run.
PRELOADED = "collections copy dataclasses functools heapq itertools math pprint queue re threading typing".split()


def preload(source: str) -> None:
    own_folders = [sys.path[0], *os.environ.get("PYTHONPATH", "").split(os.pathsep)]
    for name in PRELOADED:
        is_shadowed = any(os.path.exists(os.path.join(folder, name + ".py")) for folder in own_folders)
        if (f"import {name}" in source or f"from {name} " in source) and not is_shadowed:
            __import__(name)


def run(code: CodeType, streams: "list[str]") -> int:
    """In the fork. Returns the exit status."""
    for number, name in enumerate(streams):
        os.dup2(os.open(name, os.O_WRONLY if number else os.O_RDONLY), number)
    # The old objects believe that they are on pipes. They are kept, since their end would close the streams.
    old = (sys.stdin, sys.stdout, sys.modules["__main__"])
    sys.stdin = open(0, encoding=old[0].encoding, errors=old[0].errors, newline="\n", closefd=False)
    sys.stdout = own_output = open(1, "w", encoding=old[1].encoding, errors=old[1].errors, closefd=False)
    program = sys.modules["__main__"] = ModuleType("__main__")
    program.__file__ = code.co_filename
    sys.argv = [code.co_filename]
    try:
        exec(code, vars(program))
    except SystemExit as ending:
        if ending.code:
            return 1
    if "threading" in sys.modules:
        vars(sys.modules["threading"])["_shutdown"]()
    atexit._run_exitfuncs()
    for stream in (sys.stdout, own_output):
        if not stream.closed:
            stream.flush()
    return 0


def main() -> None:
    path, source_path, *streams = sys.argv[1:]
    sys.path[0] = os.path.dirname(path)
    with open(path, encoding="utf-8") as program, open(source_path, encoding="utf-8") as source:
        code = compile(program.read(), path, "exec", dont_inherit=True)
        preload(source.read())
    while os.read(0, 1):
        os.write(1, b"started\n")
        fork = os.fork()
        if fork == 0:
            status = 1
            try:
                status = run(code, streams)
            finally:
                os._exit(status)
        _, status, usage = os.wait4(fork, 0)
        peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        os.write(1, f"ended {int((usage.ru_utime + usage.ru_stime) * 1e6)} {status} {peak}\n".encode())


main()
