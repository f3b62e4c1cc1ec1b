import sys


class World:
    def __init__(self, n, apples):
        self.n = n
        self.apples = apples
        self.life = {(1, 1): 1}  # 칸 -> 몸이 남아 있는 시간
        self.length = 1
        self.head = (1, 1)

    def blocked(self, pos):
        valid = range(1, self.n + 1)
        return pos[0] not in valid or pos[1] not in valid or pos in self.life

    def age(self):
        self.life = {pos: left - 1 for pos, left in self.life.items() if left > 1}

    def move(self, delta):
        pos = (self.head[0] + delta[0], self.head[1] + delta[1])
        if self.blocked(pos):
            return False
        if pos in self.apples:
            self.apples.remove(pos)
            self.length += 1
        self.age()
        self.life[pos] = self.length
        self.head = pos
        return True


def headings(turns):
    deltas = [(0, 1), (1, 0), (0, -1), (-1, 0)]
    index = previous = 0
    for second, side in turns:
        for _ in range(second - previous):
            yield deltas[index]
        previous = second
        index = (index + {'D': 1, 'L': 3}[side]) % 4
    while True:
        yield deltas[index]


def parse():
    rows = [line.split() for line in sys.stdin if line.strip()]
    k = int(rows[1][0])
    apples = [(int(r), int(c)) for r, c in rows[2:2 + k]]
    turns = [(int(x), c) for x, c in rows[3 + k:]]
    return World(int(rows[0][0]), apples), turns


world, turns = parse()
for elapsed, delta in enumerate(headings(turns), 1):
    if not world.move(delta):
        print(elapsed)
        break
