import sys
from collections import deque

input = sys.stdin.readline
dy = (0, 1, 0, -1)
dx = (1, 0, -1, 0)


def dfs(y, x, d, cnt):
    if cnt in info:
        d = (d + 1) % 4 if info[cnt] == 'D' else (d + 3) % 4
    ny, nx = y + dy[d], x + dx[d]
    # 벽이나 몸에 부딪히면 끝
    if graph[ny][nx] in '#s':
        return cnt + 1
    if graph[ny][nx] != 'a':
        ty, tx = bam.pop()
        graph[ty][tx] = '.'
    graph[ny][nx] = 's'
    bam.appendleft((ny, nx))
    return dfs(ny, nx, d, cnt + 1)


N = int(input())
graph = [['#'] * (N + 2)]
for _ in range(N):
    graph.append(['#'] + ['.'] * N + ['#'])
graph.append(['#'] * (N + 2))

K = int(input())
for _ in range(K):
    i, j = map(int, input().split())
    graph[i][j] = 'a'

L = int(input())
info = dict()
for _ in range(L):
    X, C = input().split()
    info[int(X)] = C

bam = deque([(1, 1)])
graph[1][1] = 's'
print(dfs(1, 1, 0, 0))
