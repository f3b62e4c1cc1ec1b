import sys
from pathlib import Path
from functools import lru_cache, reduce
from typing import List, Tuple

if sys.platform == "win32":
    sys.stdin = open(Path(__file__).parent / "3190.txt")


@lru_cache(maxsize=None)
def rotate(d: Tuple[int, int], c: str) -> Tuple[int, int]:
    return (-d[1], d[0]) if c == "L" else (d[1], -d[0])


def solution(n: int, apples: List[tuple], orders: List[list]) -> int:
    """
    >>> solution(2, [], [['5', 'D']])
    2
    """
    orders = sorted(orders, key=lambda o: -int(o[0]))
    body, d, answer = [(1, 1)], (0, 1), 0
    while True:
        answer += 1
        y, x = body[0][0] + d[0], body[0][1] + d[1]
        if not 1 <= y <= n or not 1 <= x <= n or body.count((y, x)):
            return answer
        body.insert(0, (y, x))
        apples.remove((y, x)) if (y, x) in apples else body.pop()
        if orders and int(orders[-1][0]) == answer:
            d = rotate(d, orders.pop()[1])


n = eval(input())
apples = [tuple(map(int, input().split())) for _ in range(eval(input()))]
orders = [input().split() for _ in range(eval(input()))]
print(solution(n, apples, orders), end="")
