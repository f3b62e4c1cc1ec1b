import sys
from collections import deque

data = iter(sys.stdin.read().split())
N = int(next(data))
food = set()
for _ in range(int(next(data))):
    food.add((int(next(data)) - 1, int(next(data)) - 1))
L = int(next(data))
X, C = [], []
for _ in range(L):
    X.append(int(next(data)))
    C.append(next(data))

dirs = deque([(0, 1), (1, 0), (0, -1), (-1, 0)])
order = deque([(0, 0)])
used = {(0, 0)}
i = j = 0
p = 0
elapsed = 0

while True:
    i, j = i + dirs[0][0], j + dirs[0][1]
    elapsed += 1
    if i not in range(N) or j not in range(N) or (i, j) in used:
        print(elapsed)
        sys.exit(0)

    order.append((i, j))
    used.add((i, j))
    if (i, j) in food:
        food.remove((i, j))
    else:
        used.remove(order.popleft())

    if elapsed >= X[p]:
        dirs.rotate(1 if C[p] == 'L' else -1)
        if p < L - 1:
            p += 1
