import io, os, sys
from array import array
input = io.BytesIO(os.read(0, os.fstat(0).st_size or 1 << 16)).readline

def solve():
    n = int(input())
    w = n + 2
    g = bytearray(b'\x01' * (w * w))
    for i in range(1, n + 1):
        g[i * w + 1:i * w + n + 1] = bytes(n)
    for _ in range(int(input())):
        r, c = map(int, input().split())
        g[r * w + c] = 2
    turn = array('b', [0]) * 10200
    for _ in range(int(input())):
        x, c = input().decode().split()
        turn[int(x)] = 1 if c == 'D' else 3
    path = array('i', [w + 1])
    g[w + 1] = 1
    tail = d = 0
    while True:
        p = path[-1] + (1, w, -1, -w)[d]
        if g[p] == 1:
            return len(path)
        if not g[p]:
            g[path[tail]] = 0
            tail += 1
        g[p] = 1
        d = (d + turn[len(path)]) & 3
        path.append(p)

os.write(1, b"%d\n" % solve())
os._exit(0)
