import sys, os, gc
import traceback
from bisect import bisect_left
from contextlib import suppress
from enum import IntEnum, auto

gc.disable()
LOCAL = len(sys.argv) > 1 and sys.argv[1] == 'local'
debug = (lambda *a: print(*a, file=sys.stderr)) if LOCAL else (lambda *a: None)


class Cell(IntEnum):
    APPLE = auto()
    SNAKE = auto()


with open(sys.argv[2] if LOCAL else '/dev/stdin', encoding='utf-8') as f:
    n, k, *tok = f.read().split()
n, k = int(n), int(k)
grid = {(int(tok[2 * i]), int(tok[2 * i + 1])): Cell.APPLE for i in range(k)}
xs = list(map(int, tok[2 * k + 1::2]))
ds = [0]
for ch in tok[2 * k + 2::2]:
    ds.append((ds[-1] + (1 if ch == 'D' else -1)) % 4)
assert len(ds) == len(xs) + 1
trail, tail = [(1, 1)], 0
grid[1, 1] = Cell.SNAKE
while True:
    t = len(trail)
    d = ds[bisect_left(xs, t)]
    r, c = trail[-1]
    r, c = r + (d == 1) - (d == 3), c + (d == 0) - (d == 2)
    debug(t, r, c)
    if grid.get((r, c)) is Cell.SNAKE or not (0 < r <= n and 0 < c <= n):
        print(t, flush=True)
        os._exit(0)
    if (r, c) not in grid:
        del grid[trail[tail]]
        tail += 1
    grid[r, c] = Cell.SNAKE
    trail += [(r, c)]
