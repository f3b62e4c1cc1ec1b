from __future__ import annotations

import sys
from collections import deque
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple


class Turn(Enum):
    LEFT = "L"
    RIGHT = "D"


class Vec(NamedTuple):
    r: int
    c: int


@dataclass
class Snake:
    body: deque[Vec] = field(default_factory=lambda: deque([Vec(1, 1)]))
    heading: Vec = Vec(0, 1)

    @property
    def ahead(self) -> Vec:
        return Vec(self.body[0].r + self.heading.r, self.body[0].c + self.heading.c)

    def rotate(self, turn: Turn | None) -> None:
        r, c = self.heading
        match turn:
            case Turn.LEFT:
                self.heading = Vec(-c, r)
            case Turn.RIGHT:
                self.heading = Vec(c, -r)


def main() -> int:
    lines = (line.split() for line in sys.stdin)
    n = int(next(lines)[0])
    apples = {Vec(*map(int, next(lines))) for _ in range(int(next(lines)[0]))}
    rows = [next(lines) for _ in range(int(next(lines)[0]))]
    turns = {int(x): Turn(c) for x, c in rows}
    snake, time = Snake(), 1
    while all(1 <= v <= n for v in snake.ahead) and snake.ahead not in snake.body:
        snake.body.appendleft(head := snake.ahead)
        if head in apples:
            apples.discard(head)
        else:
            snake.body.pop()
        snake.rotate(turns.get(time))
        time += 1
    print(f"{time}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
