from collections import deque, namedtuple

Turn = namedtuple("Turn", "second side")


class Snake:
    MOVES = ((0, 1), (1, 0), (0, -1), (-1, 0))

    def __init__(self):
        self.cells = deque([(1, 1)])
        self.facing = 0

    def ahead(self):
        row, col = self.cells[0]
        d_row, d_col = self.MOVES[self.facing]
        return row + d_row, col + d_col

    def advance(self, grow):
        self.cells.appendleft(self.ahead())
        if not grow:
            self.cells.pop()

    def rotate(self, side):
        self.facing = (self.facing + (1 if side == "D" else -1)) % 4


class Game:
    def __init__(self, size, apples, turns):
        self.size = size
        self.apples = apples
        self.turns = turns
        self.snake = Snake()
        self.clock = 0

    def is_safe(self, cell):
        inside = all(1 <= v <= self.size for v in cell)
        return inside and cell not in self.snake.cells

    def apply_turn(self):
        if self.turns[0].second == self.clock:
            self.snake.rotate(self.turns.popleft().side)

    def run(self):
        while True:
            self.clock += 1
            cell = self.snake.ahead()
            if not self.is_safe(cell):
                return self.clock
            self.snake.advance(cell in self.apples)
            self.apples.discard(cell)
            self.apply_turn()


def read_turn():
    second, side = input().split()
    return Turn(int(second), side)


def main():
    size = int(input())
    apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
    turns = deque(read_turn() for _ in range(int(input())))
    print(Game(size, apples, turns).run())


main()
