import sys
from collections import deque
I = sys.stdin.readline
n = int(I())
A = {tuple(map(int, I().split())) for _ in range(int(I()))}
T = {}
for _ in range(int(I())):
    a, b = I().split()
    T[int(a)] = b
q = deque([(1, 1)])
r = c = dc = 1
dr = t = 0
while 1:
    t += 1
    r += dr
    c += dc
    if not (0 < r <= n and 0 < c <= n): break
    if (r, c) in A: A.remove((r, c))
    else: q.popleft()
    if (r, c) in q: break
    q.append((r, c))
    if t in T:
        if T[t] == 'D': dr, dc = dc, -dr
        else: dr, dc = -dc, dr
print(t)
