import sys, os
from pprint import pprint
from collections import defaultdict, deque

if os.path.exists('input.txt'):
    sys.stdin = open('input.txt', 'r')
DEBUG = os.environ.get('LOCAL_DEBUG') == '1'
sys.setrecursionlimit(10 ** 6)


def ints():
    return [*map(int, sys.stdin.readline().split())]


N, = ints()
arr = [[9] * (N + 2)] + [[9] + [0] * N + [9] for _ in range(N)] + [[9] * (N + 2)]
for _ in range(*ints()):
    i, j = ints()
    arr[i][j] = -1
rot = defaultdict(int)
for _ in range(*ints()):
    x, c = sys.stdin.readline().split()
    rot[int(x)] = 1 if c == 'L' else -1
dirs = deque([(0, 1), (1, 0), (0, -1), (-1, 0)])
snake = deque([(1, 1)])
arr[1][1] = 1
for sec in range(1, 20000):
    i, j = map(sum, zip(snake[-1], dirs[0]))
    if arr[i][j] > 0:
        break
    if not arr[i][j]:
        ti, tj = snake.popleft()
        arr[ti][tj] = 0
    arr[i][j] = 1
    snake.append((i, j))
    dirs.rotate(rot[sec])
    if DEBUG:
        pprint(arr, stream=sys.stderr)
sys.stdout.write(str(sec))
