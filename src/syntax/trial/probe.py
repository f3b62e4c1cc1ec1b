"""Runs the Python text in the file baem-trial. See mod.rs for the protocol."""

# ruff: noqa: S102

import os

with open("baem-trial", encoding="utf-8") as file:
    limit, reports = map(int, file.readline().split())
    text = file.read()
counts = [0] * (1 << 13)


def hit(probe: int) -> None:
    count = counts[probe] = counts[probe] + 1
    if reports and count & (count - 1) == 0:
        os.write(2, b"\nbaem-hit %d\n" % probe)
    if probe == 0 and count > limit:
        os.write(2, b"\nbaem-stop\n")
        os._exit(1)


names = {"__name__": "__main__", "__file__": __file__, "baem_hit": hit}
exec(compile(text, "Main.py", "exec"), names)
