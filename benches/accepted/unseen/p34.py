#!/usr/bin/env python3
import sys
from collections import deque as dq

try:
    sys.stdin = open('sample_input.txt')
except FileNotFoundError:
    pass

T = 1  # int(input())
for test_case in range(1, T + 1):
    N = int(input())
    K = int(input())
    MAP = [list('.' * N) for _ in range(N)]
    while K:
        K -= 1
        r, c = map(lambda v: int(v) - 1, input().split())
        MAP[r][c] = 'A'
    input()
    order = dq()
    while True:
        try:
            X, C = input().split()
        except (EOFError, ValueError):
            break
        order.append((int(X), C))
    delta = [(0, 1), (1, 0), (0, -1), (-1, 0)]
    hr = hc = tr = tc = d = 0
    ans = 1
    while True:
        MAP[hr][hc] = d  # 꼬리가 따라올 방향
        hr += delta[d][0]; hc += delta[d][1]
        if hr in (-1, N) or hc in (-1, N) or isinstance(MAP[hr][hc], int):
            break
        if MAP[hr][hc] == '.':
            a, b = delta[MAP[tr][tc]]
            MAP[tr][tc] = '.'
            tr += a; tc += b
        if order and order[0][0] == ans:
            d = (d + (-1, 1)[order.popleft()[1] == 'D']) % 4
        ans += 1
    # print(f'#{test_case} {ans}')
    print(ans)
