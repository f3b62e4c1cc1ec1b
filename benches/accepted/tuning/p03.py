from __future__ import annotations

import sys
from collections import deque
from dataclasses import dataclass, field
from enum import Enum


class Direction(Enum):
    RIGHT = (0, 1)
    DOWN = (1, 0)
    LEFT = (0, -1)
    UP = (-1, 0)

    def turn(self, command: str | None) -> Direction:
        dr, dc = self.value
        match command:
            case "D":
                return Direction((dc, -dr))
            case "L":
                return Direction((-dc, dr))
            case _:
                return self


@dataclass(frozen=True, slots=True)
class Point:
    r: int
    c: int

    def __add__(self, d: Direction) -> Point:
        return Point(self.r + d.value[0], self.c + d.value[1])


@dataclass
class Snake:
    body: deque[Point] = field(default_factory=lambda: deque([Point(1, 1)]))
    direction: Direction = Direction.RIGHT


def main() -> int:
    read = sys.stdin.readline
    n = int(read())
    apples = {Point(*map(int, read().split())) for _ in range(int(read()))}
    turns = {int(x): c for x, c in (read().split() for _ in range(int(read())))}
    snake, time = Snake(), 0
    while True:
        time += 1
        head = snake.body[0] + snake.direction
        if not (1 <= head.r <= n and 1 <= head.c <= n) or head in snake.body:
            break
        snake.body.appendleft(head)
        if head in apples:
            apples.discard(head)
        else:
            snake.body.pop()
        snake.direction = snake.direction.turn(turns.get(time))
    print(f"{time}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
