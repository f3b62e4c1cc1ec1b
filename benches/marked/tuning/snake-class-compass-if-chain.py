# Snake class, compass letters and an if-chain, set of apples
class Snake:
    def __init__(self, size, apples):
        self.size = size
        self.apples = apples
        self.body = [(1, 1)]
        self.face = 'E'

    def rotate(self, c):
        left = {'E': 'N', 'N': 'W', 'W': 'S', 'S': 'E'}
        right = {'E': 'S', 'S': 'W', 'W': 'N', 'N': 'E'}
        self.face = left[self.face] if c == 'L' else right[self.face]

    def crawl(self):
        r, c = self.body[-1]
        if self.face == 'E':
            head = (r, c + 1)
        elif self.face == 'W':
            head = (r, c - 1)
        elif self.face == 'S':
            head = (r + 1, c)
        else:
            head = (r - 1, c)
        #@ print("HEAD", head[0], head[1], file=__import__("sys").stderr)
        if not (1 <= head[0] <= self.size and 1 <= head[1] <= self.size):
            return False
        if head in self.body:
            return False
        self.body.append(head)
        if head in self.apples:
            self.apples.remove(head)
        else:
            del self.body[0]
        return True


N = int(input())
K = int(input())
apples = set()
for _ in range(K):
    apples.add(tuple(map(int, input().split())))
L = int(input())
plan = []
for _ in range(L):
    X, C = input().split()
    plan.append((int(X), C))

snake = Snake(N, apples)
answer = 1
while snake.crawl():
    if plan and plan[0][0] == answer:
        snake.rotate(plan.pop(0)[1])
    answer += 1
print(answer)
