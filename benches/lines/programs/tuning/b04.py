import sys
from collections import deque


class Snake:
    DIRECTIONS = [(-1, 0), (0, 1), (1, 0), (0, -1)]

    def __init__(self, size, apples):
        self.size = size
        self.apples = apples
        self.body = deque([(1, 1)])
        self.occupied = {(1, 1)}
        self.d = 1

    def rotate(self, command):
        self.d = (self.d + (1 if command == "D" else 3)) % 4

    def forward(self):
        r, c = self.body[0]
        dr, dc = self.DIRECTIONS[self.d]
        nxt = (r + dr, c + dc)

        if min(nxt) < 1 or max(nxt) > self.size:
            return False

        # 사과가 없으면 꼬리를 당긴다
        if nxt in self.apples:
            self.apples.discard(nxt)
        else:
            self.occupied.discard(self.body.pop())

        if nxt in self.occupied:
            return False

        self.body.appendleft(nxt)
        self.occupied.add(nxt)
        return True


def main():
    read = sys.stdin.readline
    size = int(read())
    apples = {tuple(map(int, read().split())) for _ in range(int(read()))}
    commands = deque(read().split() for _ in range(int(read())))

    snake = Snake(size, apples)
    elapsed = 1
    while snake.forward():
        if commands and int(commands[0][0]) == elapsed:
            snake.rotate(commands.popleft()[1])
        elapsed += 1
    print(elapsed)


if __name__ == "__main__":
    main()
