# Short snake bitset: under four cells only walls matter; then the body goes into bits and the tail replays the moves.
import sys


def solve(tokens):
    n = int(next(tokens))
    food = [[0] * 7 for _ in range(n)]
    body = [[0] * 7 for _ in range(n)]
    k = int(next(tokens))
    for i in range(k):
        row = int(next(tokens)) - 1
        col = int(next(tokens)) - 1
        food[row][col >> 4] |= 1 << (col & 15)
    m = int(next(tokens))
    when = [0] * (m + 1)
    way = [0] * (m + 1)
    for i in range(m):
        when[i] = int(next(tokens))
        way[i + 1] = (way[i] + (3 if next(tokens) == "L" else 1)) & 3
    dr = [0, 1, 0, -1]
    dc = [1, 0, -1, 0]
    r = 0
    c = 0
    t = 0
    leg = 0
    size = 1
    rows = [0] * 4
    cols = [0] * 4
    while size < 4:
        t += 1
        r += dr[way[leg]]
        c += dc[way[leg]]
        if r < 0 or r >= n or c < 0 or c >= n:
            return t
        rows[t & 3] = r
        cols[t & 3] = c
        if (food[r][c >> 4] >> (c & 15) & 1) == 1:
            food[r][c >> 4] ^= 1 << (c & 15)
            size += 1
        if when[leg] == t:
            leg += 1
    for i in range(4):
        body[rows[i]][cols[i] >> 4] |= 1 << (cols[i] & 15)
    past = t - 3
    tr = rows[past & 3]
    tc = cols[past & 3]
    back = leg
    while back > 0 and when[back - 1] > past:
        back -= 1
    while True:
        t += 1
        r += dr[way[leg]]
        c += dc[way[leg]]
        if r < 0 or r >= n or c < 0 or c >= n:
            return t
        bit = 1 << (c & 15)
        if (body[r][c >> 4] & bit) != 0:
            return t
        body[r][c >> 4] |= bit
        if (food[r][c >> 4] & bit) != 0:
            food[r][c >> 4] ^= bit
        else:
            body[tr][tc >> 4] ^= 1 << (tc & 15)
            tr += dr[way[back]]
            tc += dc[way[back]]
            past += 1
            if when[back] == past:
                back += 1
        if when[leg] == t:
            leg += 1


print(solve(iter(sys.stdin.read().split())))
