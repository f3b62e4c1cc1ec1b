class Snake:
    DIRS = {'R': (0, 1), 'D': (1, 0), 'L': (0, -1), 'U': (-1, 0)}
    RIGHT = {'R': 'D', 'D': 'L', 'L': 'U', 'U': 'R'}
    LEFT = {'R': 'U', 'U': 'L', 'L': 'D', 'D': 'R'}

    def __init__(self, size, apples):
        self.size = size
        self.apples = apples
        self.body = [[1, 1]]
        self.face = 'R'

    def turn(self, c):
        table = self.LEFT if c == 'L' else self.RIGHT
        self.face = table[self.face]

    def is_dead(self):
        y, x = self.body[0]
        if y < 1 or x < 1 or y > self.size or x > self.size:
            return True
        return self.body[0] in self.body[1:]

    def forward(self):
        dy, dx = self.DIRS[self.face]
        head = [self.body[0][0] + dy, self.body[0][1] + dx]
        self.body.insert(0, head)
        if head in self.apples:  # 사과가 있으면 꼬리는 그대로
            self.apples.remove(head)
        else:
            self.body.pop()
        if self.is_dead():
            return False
        return True


if __name__ == '__main__':
    n = int(input())
    apples = [list(map(int, input().split())) for _ in range(int(input()))]
    plan = {}
    for _ in range(int(input())):
        x, c = input().split()
        plan[int(x)] = c

    snake = Snake(n, apples)
    time = 1
    while snake.forward():
        if time in plan:
            snake.turn(plan[time])
        time += 1
    print(time)
