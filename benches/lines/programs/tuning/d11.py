from collections import deque


def solve():
    size = int(input())
    apples = set()
    for _ in range(int(input())):
        r, c = map(int, input().split())
        apples.add((r, c))
    orders = [input().split() for _ in range(int(input()))]

    body = deque([(1, 1)])
    r = c = 1
    dr, dc = 0, 1
    now = 0

    for until, side in orders:
        while now < int(until):
            now += 1
            r, c = r + dr, c + dc
            if min(r, c) < 1 or max(r, c) > size or (r, c) in body:
                return now
            body.append((r, c))
            if (r, c) in apples:
                apples.discard((r, c))
            else:
                body.popleft()
        if side == "L":
            dr, dc = -dc, dr
        else:
            dr, dc = dc, -dr

    # 남은 구간은 직진
    while 1 <= r <= size and 1 <= c <= size:
        now += 1
        r, c = r + dr, c + dc
    return now


print(solve())
