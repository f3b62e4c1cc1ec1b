import fileinput
from collections import namedtuple
from functools import cache

State = namedtuple('State', 'body apples d')


@cache
def rotate(d, c):
    return (d + {'D': 1, 'L': 3}.get(c, 0)) % 4


def solution(n, apples, turns):
    s = State(((1, 1),), frozenset(apples), 0)
    answer = 0
    while answer := answer + 1:
        r, c = s.body[0]
        match s.d:
            case 0: c += 1
            case 1: r += 1
            case 2: c -= 1
            case 3: r -= 1
        if {r, c} & {0, n + 1} or (r, c) in s.body:
            return answer
        rest = s.body if (r, c) in s.apples else s.body[:-1]
        s = State(((r, c), *rest), s.apples - {(r, c)}, rotate(s.d, turns.get(answer)))


nums, apples, turns = [], [], {}
for line in fileinput.input():
    match line.split():
        case [v]:
            nums.append(int(v))
        case [x, ('L' | 'D') as c]:
            turns |= {int(x): c}
        case [a, b]:
            apples.append((int(a), int(b)))
print(solution(nums[0], apples, turns))
