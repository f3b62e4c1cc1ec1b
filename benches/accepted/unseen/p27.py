import sys
import threading
from queue import Queue


def main():
    rd = sys.stdin.buffer.readline
    n = int(rd())
    w = n + 2
    g = bytearray([1]) * (w * w)
    for i in range(1, n + 1):
        g[i * w + 1:i * w + n + 1] = bytes(n)
    for _ in range(int(rd())):
        r, c = map(int, rd().split())
        g[r * w + c] = 2
    cmd = dict((int(x), c) for x, c in (rd().split() for _ in range(int(rd()))))
    q = Queue()
    p, d, t = w + 1, 0, 0
    while g[p] != 1:
        if t and g[p] == 0:
            g[q.get()] = 0
        g[p] = 1
        q.put(p)
        if t in cmd:
            d += 1 if cmd[t] == b'D' else 3
        p += (1, w, -1, -w)[d & 3]
        t += 1
    sys.stdout.buffer.write(b'%d\n' % t)


sys.setrecursionlimit(1 << 20)
threading.stack_size(1 << 24)
threading.Thread(target=main).start()
