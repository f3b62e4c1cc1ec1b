import sys
from collections import deque

input = sys.stdin.readline

n = int(input())
k = int(input())
graph = [[0] * n for _ in range(n)]
for _ in range(k):
    a, b = map(int, input().split())
    graph[a - 1][b - 1] = 1

l = int(input())
cmd = deque()
for _ in range(l):
    x, c = input().split()
    cmd.append((int(x), c))

dr = [0, 1, 0, -1]
dc = [1, 0, -1, 0]

snake = deque([(0, 0)])
graph[0][0] = 2
d = 0
sec = 0

while True:
    sec += 1
    r, c = snake[-1]
    nr = r + dr[d]
    nc = c + dc[d]
    if nr < 0 or nr >= n or nc < 0 or nc >= n or graph[nr][nc] == 2:
        break

    snake.append((nr, nc))
    if graph[nr][nc] == 1:
        graph[nr][nc] = 2
        continue
    else:
        graph[nr][nc] = 2
        tr, tc = snake.popleft()
        graph[tr][tc] = 0

    if cmd and cmd[0][0] == sec:
        if cmd.popleft()[1] == 'D':
            d = (d + 1) % 4
        else:
            d = (d - 1) % 4

print(sec)
