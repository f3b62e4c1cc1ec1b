import sys
import time
import logging

logging.basicConfig(level=logging.WARNING)
log = logging.getLogger(__name__)


class GameOver(Exception):
    pass


class Node:
    __slots__ = ('pos', 'next')

    def __init__(self, pos):
        self.pos, self.next = pos, None


class Game(object):
    def __init__(self, n, apples):
        self.n, self.apples = n, apples
        self.head = self.tail = Node((1, 1))
        self.time = self.dir = 0

    def __iter__(self):
        node = self.tail
        while node is not None:
            yield node.pos
            node = node.next

    def step(self):
        self.time += 1
        r, c = self.head.pos
        pos = (r + (0, 1, 0, -1)[self.dir], c + (1, 0, -1, 0)[self.dir])
        if min(pos) < 1 or max(pos) > self.n or pos in self:
            raise GameOver(self.time)
        self.head.next = Node(pos)
        self.head = self.head.next
        if not self.apples.pop(pos, False):
            self.tail = self.tail.next
        log.debug('t=%d head=%s', self.time, pos)


if __name__ == '__main__':
    start = time.time()
    lines = [l.split() for l in sys.stdin.readlines() if l.strip()]
    k = int(lines[1][0])
    game = Game(int(lines[0][0]), {(int(a), int(b)): True for a, b in lines[2:2 + k]})
    turns = {int(a): b for a, b in lines[3 + k:]}
    try:
        while True:
            game.step()
            game.dir = (game.dir + {'D': 1, 'L': 3, None: 0}[turns.get(game.time)]) % 4
    except GameOver as e:
        print(e)
    # print("time :", time.time() - start)
