# Segment crossings: no board, jump a whole run at a time and intersect it with the earlier runs.
import sys


def solve(tokens):
    n = int(next(tokens))
    k = int(next(tokens))
    apples = [[0] * 3 for _ in range(k)]
    for i in range(k):
        apples[i][0] = int(next(tokens))
        apples[i][1] = int(next(tokens))
    m = int(next(tokens))
    rows = [1] * (m + 2)
    cols = [1] * (m + 2)
    times = [0] * (m + 2)
    d = 0
    for i in range(m + 1):
        r = rows[i]
        c = cols[i]
        now = times[i]
        stop = int(next(tokens)) if i < m else now + n
        dr = 1 if d == 1 else -1 if d == 3 else 0
        dc = 1 if d == 0 else -1 if d == 2 else 0
        room = n - c if d == 0 else n - r if d == 1 else c - 1 if d == 2 else r - 1
        crash = now + room + 1
        for j in range(k):
            ahead = (apples[j][0] - r) * dr + (apples[j][1] - c) * dc
            aligned = apples[j][0] == r if dr == 0 else apples[j][1] == c
            if apples[j][2] == 0 and aligned and ahead > 0 and now + ahead <= stop:
                apples[j][2] = now + ahead
        for j in range(i - 2):
            top = min(rows[j], rows[j + 1])
            bottom = max(rows[j], rows[j + 1])
            left = min(cols[j], cols[j + 1])
            right = max(cols[j], cols[j + 1])
            gap = 0
            if d == 0 and top <= r and r <= bottom and right > c:
                gap = max(left - c, 1)
            elif d == 1 and left <= c and c <= right and bottom > r:
                gap = max(top - r, 1)
            elif d == 2 and top <= r and r <= bottom and left < c:
                gap = max(c - right, 1)
            elif d == 3 and left <= c and c <= right and top < r:
                gap = max(r - bottom, 1)
            if gap == 0 or now + gap >= crash:
                continue
            laid = times[j] + abs(r + dr * gap - rows[j]) + abs(c + dc * gap - cols[j])
            size = 1
            for a in range(k):
                if apples[a][2] > 0 and apples[a][2] < now + gap:
                    size += 1
            if now + gap - laid <= size:
                crash = now + gap
        if crash <= stop:
            return crash
        rows[i + 1] = r + dr * (stop - now)
        cols[i + 1] = c + dc * (stop - now)
        times[i + 1] = stop
        if next(tokens) == "L":
            d = (d + 3) % 4
        else:
            d = (d + 1) % 4
    return times[m + 1]


print(solve(iter(sys.stdin.read().split())))
