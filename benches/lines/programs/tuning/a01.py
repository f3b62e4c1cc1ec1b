n = int(input())
k = int(input())

board = []
for i in range(n):
    line = []
    for j in range(n):
        line.append(0)
    board.append(line)

for i in range(k):
    a, b = map(int, input().split())
    board[a - 1][b - 1] = 1

l = int(input())
times = []
ways = []
for i in range(l):
    a, b = input().split()
    times.append(int(a))
    ways.append(b)

# 동 남 서 북
dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]

snake = [[0, 0]]
board[0][0] = 2
x = 0
y = 0
d = 0
count = 0

while True:
    count = count + 1
    x = x + dx[d]
    y = y + dy[d]

    if x < 0 or x >= n or y < 0 or y >= n:
        break

    if board[x][y] != 1:
        tail = snake.pop(0)
        board[tail[0]][tail[1]] = 0

    if board[x][y] == 2:
        break

    board[x][y] = 2
    snake.append([x, y])

    if count in times:
        idx = times.index(count)
        if ways[idx] == 'D':
            d = d + 1
            if d == 4:
                d = 0
        else:
            d = d - 1
            if d == -1:
                d = 3

print(count)
