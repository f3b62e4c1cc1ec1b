#!/usr/bin/env python3
# -*- coding: utf-8 -*-
import sys, re, math, heapq, bisect, copy, string, random, time
from collections import *
from itertools import *
from functools import lru_cache, reduce
from decimal import Decimal
from fractions import Fraction
from operator import add
INF = math.inf
start = time.time()

text = sys.stdin.read()
n, k, *rest = map(int, re.findall(r'\d+', text))
apples = Counter(zip(rest[0:2 * k:2], rest[1:2 * k:2]))
pq = [(int(x), c) for x, c in re.findall(r'(\d+) +([LD])', text)] + [(INF, '')]
heapq.heapify(pq)
dirs = deque([(0, 1), (1, 0), (0, -1), (-1, 0)])
snake = deque([(1, 1)])
for t in count(1):
    h = tuple(map(add, snake[-1], dirs[0]))
    if 0 in h or n + 1 in h or snake.count(h):
        break
    snake.append(h)
    if apples[h]:
        apples[h] -= 1
    else:
        snake.popleft()
    if pq[0][0] == t:
        dirs.rotate(1 if heapq.heappop(pq)[1] == 'L' else -1)
print(t, end='')
# print("time :", time.time() - start)
