# Three phases: a formula before the first turn, a ring buffer between turns, a look ahead after the last.
import sys


def solve(tokens):
    n = int(next(tokens))
    w = n + 2
    apple = [0] * (w * w)
    k = int(next(tokens))
    for i in range(k):
        row = int(next(tokens))
        col = int(next(tokens))
        apple[row * w + col] = 1
    m = int(next(tokens))
    t = int(next(tokens))
    if t >= n or next(tokens) == "L":
        return min(t + 1, n)
    size = 1
    for j in range(2, t + 2):
        size += apple[w + j]
        apple[w + j] = 0
    cap = k + 2
    ring = [0] * cap
    body = [0] * (w * w)
    head = w + t + 1
    for j in range(size):
        ring[j] = head - size + 1 + j
        body[ring[j]] = 1
    tail = 0
    step = w
    for i in range(1, m):
        x = int(next(tokens))
        while t < x:
            t += 1
            head += step
            if head < w or head // w > n or head % w == 0 or head % w > n:
                return t
            if body[head] == 1:
                return t
            ring[(tail + size) % cap] = head
            body[head] = 1
            if apple[head] == 1:
                apple[head] = 0
                size += 1
            else:
                body[ring[tail]] = 0
                tail = (tail + 1) % cap
        if next(tokens) == "L":
            step = -w if step == 1 else -1 if step == -w else w if step == -1 else 1
        else:
            step = w if step == 1 else -1 if step == w else -w if step == -1 else 1
    room = head // w - 1
    if step == 1:
        room = n - head % w
    elif step == -1:
        room = head % w - 1
    elif step == w:
        room = n - head // w
    for j in range(size):
        body[ring[(tail + j) % cap]] = j + 1
    dropped = 0
    for j in range(1, room + 1):
        cell = head + step * j
        if body[cell] > dropped:
            return t + j
        if apple[cell] == 0:
            dropped += 1
    return t + room + 1


print(solve(iter(sys.stdin.read().split())))
