import sys
from enum import IntEnum, auto


class Cell(IntEnum):
    EMPTY = auto()
    APPLE = auto()
    SNAKE = auto()


class GameOver(Exception):
    pass


class Node:
    __slots__ = ('pos', 'next')

    def __init__(self, pos):
        self.pos, self.next = pos, None


class Game:
    DELTA = ((0, 1), (1, 0), (0, -1), (-1, 0))

    def __init__(self, size):
        self.board = {(r + 1, c + 1): Cell.EMPTY for r in range(size) for c in range(size)}
        self.board[1, 1] = Cell.SNAKE
        self.head = self.tail = Node((1, 1))
        self.dir = self.__time = 0

    @property
    def time(self):
        return self.__time

    def step(self):
        self.__time += 1
        pos = tuple(a + b for a, b in zip(self.head.pos, self.DELTA[self.dir % 4]))
        cell = self.board.get(pos)
        if cell is None or cell is Cell.SNAKE:
            raise GameOver
        self.head.next = Node(pos)
        self.head = self.head.next
        self.board[pos] = Cell.SNAKE
        if cell is Cell.EMPTY:
            self.board[self.tail.pos] = Cell.EMPTY
            self.tail = self.tail.next


lines = [s.strip() for s in sys.stdin.readlines() if s.strip()]
game, K = Game(int(lines[0])), int(lines[1])
for s in lines[2:2 + K]:
    game.board[eval(s.replace(' ', ','))] = Cell.APPLE
try:
    for s in lines[3 + K:]:
        while game.time < int(s[:-1]):
            game.step()
        game.dir += 1 if s.endswith('D') else -1
    while True:
        game.step()
except GameOver:
    print('%d' % game.time, flush=True)
    raise SystemExit
