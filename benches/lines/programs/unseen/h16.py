import sys
from collections import deque

input = sys.stdin.readline


class Snake:
    DIRS = ((0, 1), (1, 0), (0, -1), (-1, 0))

    def __init__(self):
        self.body = deque([(1, 1)])
        self.d = 0

    def ahead(self):
        r, c = self.body[0]
        dr, dc = self.DIRS[self.d]
        return r + dr, c + dc

    def grow(self, pos):
        self.body.appendleft(pos)

    def crawl(self, pos):
        self.body.appendleft(pos)
        self.body.pop()

    def rotate(self, c):
        self.d = (self.d + (1 if c == 'D' else 3)) % 4


def play(size, apples, orders):
    snake = Snake()
    sec = 0
    while True:
        sec += 1
        pos = snake.ahead()
        if min(pos) < 1 or max(pos) > size or pos in snake.body:
            return sec
        if pos in apples:
            apples.discard(pos)
            snake.grow(pos)
        else:
            snake.crawl(pos)
            if orders and orders[0][0] == sec:
                snake.rotate(orders.popleft()[1])


N = int(input())
apple_set = {tuple(map(int, input().split())) for _ in range(int(input()))}
q = deque()
for _ in range(int(input())):
    x, c = input().split()
    q.append((int(x), c))
print(play(N, apple_set, q))
