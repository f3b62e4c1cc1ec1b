import atexit
import io
import sys

_lines = iter(sys.stdin.read().splitlines())
input = _lines.__next__
_out = io.StringIO()
sys.stdout = _out


@atexit.register
def write():
    sys.__stdout__.write(_out.getvalue())


n = int(input())
apple = [list(map(int, input().split())) for _ in range(int(input()))]
info = [input().split() for _ in range(int(input()))]
# 마지막으로 지나간 시각으로 몸통 판정
seen = {(1, 1): 0}
x, y, d, length = 1, 1, 'E', 1
for t in range(1, 10 ** 5):
    x += (d == 'S') - (d == 'N')
    y += (d == 'E') - (d == 'W')
    if not (1 <= x <= n and 1 <= y <= n) or t - seen.get((x, y), float('-inf')) <= length:
        print(t)
        sys.exit()
    seen[x, y] = t
    if [x, y] in apple:
        apple.remove([x, y])
        length += 1
    if info and int(info[0][0]) == t:
        d = d.translate(str.maketrans('ESWN', 'SWNE' if info.pop(0)[1] == 'D' else 'NESW'))
