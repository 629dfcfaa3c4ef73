"""Runs the changed Python program that this run has been handed, and ends it if its loops go round too often."""

import os
import sys

with open("floodstep-orders.txt", encoding="utf-8") as orders:
    rounds = iter(range(int(orders.readline().split()[1])))
    code = compile(orders.read(), "changed.py", "exec", dont_inherit=True)


def floodstep_round() -> bool:
    if next(rounds, None) is None:
        os._exit(1)
    return True


# Importing `types` for this could run a file of that name beside the program.
program = type(sys)("__main__")
vars(program).update(__file__=__file__, floodstep_round=floodstep_round)
# This module has to outlive its place in the list.
launcher, sys.modules["__main__"] = sys.modules["__main__"], program
exec(code, vars(program))
