import sys
from collections import deque

input = sys.stdin.readline

n = int(input())
k = int(input())

# 0: 빈 칸, 1: 뱀, 2: 사과
graph = [[0] * n for _ in range(n)]
for _ in range(k):
    a, b = map(int, input().split())
    graph[a - 1][b - 1] = 2

l = int(input())
dirDict = dict()
for _ in range(l):
    x, c = input().split()
    dirDict[int(x)] = c

# 동 남 서 북
dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]


def turn(direction, c):
    if c == 'L':
        return (direction - 1) % 4
    return (direction + 1) % 4


x, y = 0, 0
queue = deque([(x, y)])
cnt = 0
direction = 0

while True:
    cnt += 1
    x += dx[direction]
    y += dy[direction]

    if x < 0 or x >= n or y < 0 or y >= n:
        break

    if graph[x][y] == 2:
        graph[x][y] = 1
        queue.append((x, y))
    elif graph[x][y] == 0:
        graph[x][y] = 1
        queue.append((x, y))
        tx, ty = queue.popleft()
        graph[tx][ty] = 0
    else:
        break

    if cnt in dirDict:
        direction = turn(direction, dirDict[cnt])

print(cnt)
