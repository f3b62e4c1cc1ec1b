import fileinput
from collections import namedtuple, Counter
import math, random, string, datetime

P = namedtuple('P', 'y x')
src = fileinput.input()
N = int(next(src))
apple = Counter(P(*map(int, next(src).split())) for _ in range(int(next(src))))
L = int(next(src))
cmd = [next(src).split() for _ in range(L)] + [['20000', 'D']]
life = {P(1, 1): 1}  # 칸마다 남은 수명


def go(i, p, dy, dx, t):
    global life
    for t in range(t + 1, int(cmd[i][0]) + 1):
        p = p._replace(y=p.y + dy, x=p.x + dx)
        if p in life or not (0 < p.y <= N and 0 < p.x <= N):
            return t
        if apple[p]:
            apple[p] -= 1
        else:
            life = {q: v - 1 for q, v in life.items() if v > 1}
        life |= {p: len(life) + 1}
    if cmd[i][1] == 'D':
        return go(i + 1, p, dx, -dy, t)
    return go(i + 1, p, -dx, dy, t)


print(go(0, P(1, 1), 0, 1, 0))
