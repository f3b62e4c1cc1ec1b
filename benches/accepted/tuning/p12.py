import sys
import logging
from pathlib import Path
from collections import deque

logging.basicConfig(level=logging.WARNING)
log = logging.getLogger(__name__)
LOCAL = Path(__file__).parent / "3190_input.txt"


class Solution:
    @staticmethod
    def play(n: int, apples: set[tuple[int, int]], turns: dict[int, str], /) -> int:
        snake, d, t = deque([(1, 1)]), 0, 0

        def move() -> bool:
            nonlocal t
            t += 1
            dr, dc = [(0, 1), (1, 0), (0, -1), (-1, 0)][d]
            r, c = snake[-1][0] + dr, snake[-1][1] + dc
            if not (0 < r <= n and 0 < c <= n) or (r, c) in snake:
                return False
            snake.append((r, c))
            apples.remove((r, c)) if (r, c) in apples else snake.popleft()
            return True

        while move():
            log.debug("t=%d snake=%s", t, snake)
            if t in turns:
                d = (d + "L D".index(turns[t]) - 1) % 4
        return t


if __name__ == '__main__':
    with (LOCAL.open() if LOCAL.is_file() else open(sys.stdin.fileno())) as f:
        n = int(next(f))
        assert 2 <= n <= 100
        apples = {tuple(map(int, next(f).split())) for _ in range(int(next(f)))}
        rows = [next(f).split() for _ in range(int(next(f)))]
    print(Solution.play(n, apples, {int(a): b for a, b in rows}), file=sys.stdout)
