import sys
from collections import deque

LEFT = {'E': 'N', 'N': 'W', 'W': 'S', 'S': 'E'}
RIGHT = {'E': 'S', 'S': 'W', 'W': 'N', 'N': 'E'}
STEP = {'E': (0, 1), 'W': (0, -1), 'S': (1, 0), 'N': (-1, 0)}


def dfs(row, col, way, t):
    row += STEP[way][0]
    col += STEP[way][1]
    if field[row][col] in '#o':
        return t

    if field[row][col] != 'a':
        r, c = trail.popleft()
        field[r][c] = '.'
    field[row][col] = 'o'
    trail.append((row, col))

    if cmd[t] == 'L':
        way = LEFT[way]
    elif cmd[t] == 'D':
        way = RIGHT[way]
    return dfs(row, col, way, t + 1)


N = int(sys.stdin.readline())
field = [['#'] * (N + 2)]
for i in range(N):
    field.append(['#'] + ['.'] * N + ['#'])
field.append(['#'] * (N + 2))

for i in range(int(sys.stdin.readline())):
    p, q = map(int, sys.stdin.readline().split())
    field[p][q] = 'a'

cmd = [''] * 10200
for i in range(int(sys.stdin.readline())):
    p, q = sys.stdin.readline().split()
    cmd[int(p)] = q

field[1][1] = 'o'
trail = deque([(1, 1)])
print(dfs(1, 1, 'E', 1))
