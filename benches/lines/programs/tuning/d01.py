import sys
from collections import deque
input = sys.stdin.readline

n = int(input())
k = int(input())
graph = [[0] * n for _ in range(n)]
for _ in range(k):
    a, b = map(int, input().split())
    graph[a - 1][b - 1] = 2

info = {}
for _ in range(int(input())):
    x, c = input().split()
    info[int(x)] = c

# 동 남 서 북
dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]

q = deque([(0, 0)])
graph[0][0] = 1
x, y, d, cnt = 0, 0, 0, 0
while True:
    cnt += 1
    x += dx[d]
    y += dy[d]
    if not (0 <= x < n and 0 <= y < n):
        break
    if graph[x][y] != 2:
        tx, ty = q.popleft()
        graph[tx][ty] = 0
    if graph[x][y] == 1:
        break
    graph[x][y] = 1
    q.append((x, y))
    if cnt in info:
        d = (d + 1) % 4 if info[cnt] == 'D' else (d - 1) % 4

print(cnt)
