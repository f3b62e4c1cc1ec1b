# Pasted headings: one block for each heading, and every cell remembers when the head last entered it.
import sys


def solve(tokens):
    n = int(next(tokens))
    apple = [[0] * (n + 1) for _ in range(n + 1)]
    entered = [[-1] * (n + 1) for _ in range(n + 1)]
    k = int(next(tokens))
    for i in range(k):
        row = int(next(tokens))
        col = int(next(tokens))
        apple[row][col] = 1
    turn = [0] * 10102
    m = int(next(tokens))
    for i in range(m):
        x = int(next(tokens))
        turn[x] = 1 if next(tokens) == "L" else 2
    r = 1
    c = 1
    t = 0
    size = 1
    heading = "E"
    entered[1][1] = 0
    while True:
        t += 1
        if heading == "E":
            if c == n or entered[r][c + 1] >= t - size:
                return t
            c += 1
            if apple[r][c] == 1:
                apple[r][c] = 0
                size += 1
            if turn[t] == 1:
                heading = "N"
            elif turn[t] == 2:
                heading = "S"
        elif heading == "S":
            if r == n or entered[r + 1][c] >= t - size:
                return t
            r += 1
            if apple[r][c] == 1:
                apple[r][c] = 0
                size += 1
            if turn[t] == 1:
                heading = "E"
            elif turn[t] == 2:
                heading = "W"
        elif heading == "W":
            if c == 1 or entered[r][c - 1] >= t - size:
                return t
            c -= 1
            if apple[r][c] == 1:
                apple[r][c] = 0
                size += 1
            if turn[t] == 1:
                heading = "S"
            elif turn[t] == 2:
                heading = "N"
        else:
            if r == 1 or entered[r - 1][c] >= t - size:
                return t
            r -= 1
            if apple[r][c] == 1:
                apple[r][c] = 0
                size += 1
            if turn[t] == 1:
                heading = "W"
            elif turn[t] == 2:
                heading = "E"
        entered[r][c] = t


print(solve(iter(sys.stdin.read().split())))
