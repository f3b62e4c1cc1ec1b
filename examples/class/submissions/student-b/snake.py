from collections import deque

n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = dict(input().split() for _ in range(int(input())))

body = deque([(1, 1)])
taken = {(1, 1)}
row, col, down, right, second = 1, 1, 0, 1, 0
while True:
    second += 1
    row, col = row + down, col + right
    if not (1 <= row <= n and 1 <= col <= n) or (row, col) in taken:
        break
    body.append((row, col))
    taken.add((row, col))
    if (row, col) not in apples:
        taken.discard(body.popleft())
    if turns.get(str(second)) == "D":
        down, right = right, -down
    elif turns.get(str(second)) == "L":
        down, right = -right, down
print(second)
