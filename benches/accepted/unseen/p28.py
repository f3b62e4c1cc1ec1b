from sys import stdin, stdout
from itertools import *
from operator import add
from copy import deepcopy
import re

text = stdin.read()
turns = {int(x): c for x, c in re.findall(r'(\d+) +([LD])', text)}
n, k, *rest = map(int, re.findall(r'\d+', text))
apples = set(zip(rest[:2 * k:2], rest[1:2 * k:2]))


def moves():
    d = (0, 1)
    for t in count(1):
        yield d
        if t in turns:
            d = (d[1], -d[0]) if turns[t] == 'D' else (-d[1], d[0])


path, length = [(1, 1)], 1
for t, d in enumerate(moves(), start=1):
    head = tuple(map(add, path[-1], d))
    if any(v not in range(1, n + 1) for v in head) or head in path[-length:]:
        stdout.write('{}\n'.format(t))
        quit()
    length += head in apples
    apples.discard(head)
    path.append(head)
