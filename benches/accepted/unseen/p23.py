import os
import sys
from io import BytesIO, IOBase
from math import gcd, inf
from bisect import bisect_left
from heapq import heappush, heappop

BUFSIZE = 8192


class FastIO(IOBase):
    newlines = 0

    def __init__(self, file):
        self._fd = file.fileno()
        self.buffer = BytesIO()
        self.writable = "x" in file.mode or "r" not in file.mode
        self.write = self.buffer.write if self.writable else None

    def readline(self):
        while self.newlines == 0:
            b = os.read(self._fd, max(os.fstat(self._fd).st_size, BUFSIZE))
            self.newlines = b.count(b"\n") + (not b)
            ptr = self.buffer.tell()
            self.buffer.seek(0, 2), self.buffer.write(b), self.buffer.seek(ptr)
        self.newlines -= 1
        return self.buffer.readline()

    def flush(self):
        if self.writable:
            os.write(self._fd, self.buffer.getvalue())
            self.buffer.truncate(0), self.buffer.seek(0)


class IOWrapper(IOBase):
    def __init__(self, file):
        self.buffer = FastIO(file)
        self.flush = self.buffer.flush
        self.writable = self.buffer.writable
        self.write = lambda s: self.buffer.write(s.encode("ascii"))
        self.readline = lambda: self.buffer.readline().decode("ascii")


sys.stdin, sys.stdout = IOWrapper(sys.stdin), IOWrapper(sys.stdout)
input = lambda: sys.stdin.readline().rstrip("\r\n")


def solve():
    n = int(input())
    ap = {tuple(map(int, input().split())) for _ in range(int(input()))}
    ev = [(inf, '')]
    for _ in range(int(input())):
        x, c = input().split()
        heappush(ev, (int(x), c))
    last = {(1, 1): 0}
    r, c, a, b, size, t = 1, 1, 0, 1, 1, 0
    while 1:
        t += 1
        r += a
        c += b
        if min(r, c) < 1 or max(r, c) > n or t - last.get((r, c), -inf) <= size:
            return t
        last[r, c] = t
        if (r, c) in ap:
            ap.remove((r, c))
            size += 1
        if ev[0][0] == t:
            a, b = (b, -a) if heappop(ev)[1] == 'D' else (-b, a)


for _ in range(1):
    print(solve())
