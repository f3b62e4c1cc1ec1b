import sys
from collections import deque


class Snake:
    def __init__(self, size, apples):
        self.size = size
        self.apples = apples
        self.body = deque([(1, 1)])
        self.heading = (0, 1)

    def rotate(self, side):
        dr, dc = self.heading
        self.heading = (dc, -dr) if side == "D" else (-dc, dr)

    def is_safe(self, cell):
        return all(1 <= v <= self.size for v in cell) and cell not in self.body

    def advance(self):
        """한 칸 전진하고 생존 여부를 돌려준다."""
        r, c = self.body[0]
        head = (r + self.heading[0], c + self.heading[1])
        if head in self.apples:
            self.apples.remove(head)
        else:
            self.body.pop()
        if not self.is_safe(head):
            return False
        self.body.appendleft(head)
        return True


def main():
    read = sys.stdin.readline
    size = int(read())
    apples = {tuple(map(int, read().split())) for _ in range(int(read()))}
    turns = {int(x): c for x, c in (read().split() for _ in range(int(read())))}

    snake = Snake(size, apples)
    second = 1
    while snake.advance():
        if second in turns:
            snake.rotate(turns[second])
        second += 1
    print(second)


if __name__ == "__main__":
    main()
