# deque of tuples, 0-based board, dictionary of turns
import sys
from collections import deque
input = sys.stdin.readline

n = int(input())
k = int(input())
graph = [[0] * n for _ in range(n)]
for _ in range(k):
    a, b = map(int, input().split())
    graph[a - 1][b - 1] = 2
l = int(input())
dirDict = dict()
for _ in range(l):
    x, c = input().split()
    dirDict[int(x)] = c

dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]
queue = deque([(0, 0)])
x, y = 0, 0
direction = 0
cnt = 0
while True:
    cnt += 1
    x += dx[direction]
    y += dy[direction]
    #@ print("HEAD", x + 1, y + 1, file=__import__("sys").stderr)
    if x < 0 or x >= n or y < 0 or y >= n or (x, y) in queue:
        break
    queue.append((x, y))
    if graph[x][y] == 2:
        graph[x][y] = 0
    else:
        queue.popleft()
    if cnt in dirDict:
        if dirDict[cnt] == 'L':
            direction = (direction - 1) % 4
        else:
            direction = (direction + 1) % 4
print(cnt)
