import sys
from collections import deque


class Snake:
    def __init__(self):
        self.parts = deque([(1, 1)])
        self.cells = {(1, 1)}
        self.headings = deque([(0, 1), (1, 0), (0, -1), (-1, 0)])

    def ahead(self):
        row, col = self.parts[0]
        drow, dcol = self.headings[0]
        return row + drow, col + dcol

    def turn(self, letter):
        self.headings.rotate(1 if letter == "L" else -1)

    def extend(self, cell):
        self.parts.appendleft(cell)
        self.cells.add(cell)

    def shrink(self):
        self.cells.discard(self.parts.pop())


class Game:
    def __init__(self, tokens):
        self.side = int(next(tokens))
        count = int(next(tokens))
        self.apples = {(int(next(tokens)), int(next(tokens))) for _ in range(count)}
        self.turns = {}
        for _ in range(int(next(tokens))):
            second = int(next(tokens))
            self.turns[second] = next(tokens)
        self.snake = Snake()
        self.clock = 0

    def inside(self, cell):
        return all(1 <= v <= self.side for v in cell)

    def tick(self):
        self.clock += 1
        target = self.snake.ahead()
        if not self.inside(target):
            return False
        if target in self.apples:
            self.apples.remove(target)
        else:
            self.snake.shrink()
        if target in self.snake.cells:
            return False
        self.snake.extend(target)
        if self.clock in self.turns:
            self.snake.turn(self.turns[self.clock])
        return True


if __name__ == "__main__":
    game = Game(iter(sys.stdin.read().split()))
    while game.tick():
        pass
    print(game.clock)
