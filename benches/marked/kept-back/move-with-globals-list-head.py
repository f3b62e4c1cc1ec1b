# move() with globals, the head is a list updated in place
from collections import deque


def move():
    global gameover, time
    time += 1
    now[0] += delta[look][0]
    now[1] += delta[look][1]
    #@ print("HEAD", now[0], now[1], file=__import__("sys").stderr)
    if min(now) < 1 or max(now) > n:
        gameover = True
    elif field[now[0]][now[1]] == 's':
        gameover = True
    else:
        if field[now[0]][now[1]] != 'a':
            end = tail.pop()
            field[end[0]][end[1]] = '.'
        field[now[0]][now[1]] = 's'
        tail.appendleft(now[:])


def spin(ch):
    global look
    if ch == 'L':
        look = [2, 3, 1, 0][look]
    else:
        look = [3, 2, 0, 1][look]


n = int(input())
field = [['.' for _ in range(n + 1)] for _ in range(n + 1)]
for _ in range(int(input())):
    a, b = map(int, input().split())
    field[a][b] = 'a'
info = deque()
for _ in range(int(input())):
    info.append(input().split())

delta = [[-1, 0], [1, 0], [0, -1], [0, 1]]
look = 3
now = [1, 1]
tail = deque([[1, 1]])
field[1][1] = 's'
time = 0
gameover = False
while not gameover:
    move()
    if len(info) > 0 and int(info[0][0]) == time:
        spin(info.popleft()[1])
print(time)
