from sys import stdin, stdout
from itertools import islice, repeat
from typing import Dict, Iterator, List, NamedTuple, Set
import collections
print = stdout.write


class Pos(NamedTuple):
    y: int
    x: int


def tokens() -> Iterator[str]:
    for line in stdin:
        yield from line.split()


def steps(turns: List[tuple]) -> Iterator[Pos]:
    """매 초의 이동 방향을 돌려준다."""
    d, last = Pos(0, 1), 0
    for at, c in turns:
        yield from repeat(d, at - last)
        d = Pos(d.x, -d.y) if c == 'D' else Pos(-d.x, d.y)
        last = at
    yield from repeat(d)


it = tokens()
n, k = map(int, islice(it, 2))
apples: Set[Pos] = {Pos(int(next(it)), int(next(it))) for _ in range(k)}
turns = [(int(next(it)), next(it)) for _ in range(int(next(it)))]
head = Pos(1, 1)
body: Dict[Pos, int] = collections.OrderedDict({head: 0})
for t, d in enumerate(steps(turns), start=1):
    head = head._replace(y=head.y + d.y, x=head.x + d.x)
    if head in body or not all(v in range(1, n + 1) for v in head):
        print(str(t) + '\n')
        stdout.flush()
        break
    body[head] = t
    try:
        apples.remove(head)
    except KeyError:
        body.popitem(last=False)
