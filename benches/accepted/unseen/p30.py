import io, os, sys, atexit
from array import array

input = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline
out = io.StringIO()
sys.stdout = out


@atexit.register
def flush():
    sys.__stdout__.write(out.getvalue())


def sol():
    n = int(input())
    apple = 0
    for _ in range(int(input())):
        r, c = map(int, input().split())
        apple |= 1 << (r * 128 + c)
    turn = array('b', [0]) * 10300
    for _ in range(int(input())):
        x, c = input().decode().split()
        turn[int(x)] = -1 if c == 'L' else 1
    seen = array('i', [-1]) * (128 * 128)
    p, tail, d, t = 129, 0, 0, 0
    seen[p] = 0
    while True:
        t += 1
        p += [1, 128, -1, -128][d]
        r, c = divmod(p, 128)
        if not (1 <= r <= n >= c >= 1) or seen[p] >= tail:
            return t
        seen[p] = t
        if apple >> p & 1:
            apple ^= 1 << p
        else:
            tail += 1
        d = (d + turn[t]) % 4


print(sol())
