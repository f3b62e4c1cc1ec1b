import sys
import unittest
from io import StringIO
from collections import deque
from math import *


def solve(stream):
    n = int(stream.readline())
    apples = set()
    for _ in range(int(stream.readline())):
        apples.add(tuple(int(v) for v in stream.readline().split()))
    plan = {}
    for _ in range(int(stream.readline())):
        x, _, c = stream.readline().strip().partition(' ')
        plan[int(x)] = 90 if c == 'L' else -90
    snake = deque([(1, 1)], maxlen=1)
    angle = elapsed = 0
    while True:
        elapsed += 1
        r = snake[-1][0] - round(sin(radians(angle)))
        c = snake[-1][1] + round(cos(radians(angle)))
        if (r, c) in snake or r < 1 or c < 1 or r > n or c > n:
            return elapsed
        if (r, c) in apples:
            apples -= {(r, c)}
            snake = deque(snake, maxlen=snake.maxlen + 1)
        snake.append((r, c))
        angle += plan.get(elapsed, 0)


class SnakeTest(unittest.TestCase):
    def test_sample(self):
        self.assertEqual(solve(StringIO('6\n3\n3 4\n2 5\n5 3\n3\n3 D\n15 L\n17 D\n')), 9)


if __name__ == '__main__':
    # unittest.main()
    print(solve(sys.stdin))
