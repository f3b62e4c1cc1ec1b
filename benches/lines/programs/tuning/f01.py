import sys
from collections import deque
input = sys.stdin.readline

n = int(input())
k = int(input())
apples = set()
for _ in range(k):
    a, b = map(int, input().split())
    apples.add((a, b))

orders = deque()
for _ in range(int(input())):
    x, c = input().split()
    orders.append((int(x), c))

# 동 남 서 북
way = deque([(0, 1), (1, 0), (0, -1), (-1, 0)])
snake = deque([(1, 1)])
sec = 0

while True:
    sec += 1
    head = (snake[-1][0] + way[0][0], snake[-1][1] + way[0][1])
    if min(head) < 1 or max(head) > n or head in snake:
        break
    snake.append(head)
    if head in apples:
        apples.remove(head)
    else:
        snake.popleft()

    if orders[0][0] == sec:
        if orders.popleft()[1] == 'D':
            way.rotate(-1)
        else:
            way.rotate(1)

print(sec)
