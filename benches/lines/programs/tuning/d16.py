import sys


class Snake:
    def __init__(self, size, apples):
        self.size = size
        self.apples = apples
        self.path = [1 + 1j]
        self.length = 1
        self.heading = 1  # 실수부: 열, 허수부: 행

    def inside(self, p):
        return 0 <= p.real <= self.size and 0 <= p.imag <= self.size

    def forward(self):
        p = self.path[-1] + self.heading
        if not self.inside(p) or p in self.path[-self.length:]:
            return False
        if p in self.apples:
            self.length += 1
        self.path.append(p)
        return True

    def turn(self, c):
        self.heading *= 1j if c == 'D' else -1j


def main():
    data = iter(sys.stdin.read().split())
    n = int(next(data))
    apples = set()
    for _ in range(int(next(data))):
        row, col = int(next(data)), int(next(data))
        apples.add(complex(col, row))
    plan = {}
    for _ in range(int(next(data))):
        x = int(next(data))
        plan[x] = next(data)

    snake = Snake(n, apples)
    second = 1
    while snake.forward():
        if second in plan:
            snake.turn(plan[second])
        second += 1
    print(second)


if __name__ == '__main__':
    main()
