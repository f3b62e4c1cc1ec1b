import gc
import sys
from bisect import bisect_left
from itertools import accumulate
from contextlib import suppress
gc.disable()
try:
    sys.stdin = open('C:/algo/input.txt')
except FileNotFoundError:
    pass
input = lambda: sys.stdin.readline().rstrip('\r\n')
II = lambda: int(input())
MI = lambda: map(int, input().split())

N = II()
apple = 0
for _ in range(II()):
    r, c = MI()
    apple |= 1 << (r * 128 + c)
X, C = zip(*[input().split() for _ in range(II())])
X = [*map(int, X)]
D = list(accumulate((1 if c == 'D' else 3 for c in C), initial=0))
hist, tail, mask = [129], 0, 1 << 129
for t in range(1, sys.maxsize):
    p = hist[-1] + (1, 128, -1, -128)[D[bisect_left(X, t)] % 4]
    if any(v < 1 or v > N for v in divmod(p, 128)) or mask >> p & 1:
        break
    hist.append(p)
    mask |= 1 << p
    if apple >> p & 1:
        apple ^= 1 << p
    else:
        mask ^= 1 << hist[tail]
        tail += 1
sys.stdout.buffer.write(f'{t}\n'.encode())
sys.stdout.close()
