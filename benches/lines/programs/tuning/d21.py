N = int(input())
K = int(input())

apple = [[False] * (N + 1)] * (N + 1)
for i in range(K):
    tmp = input().split()
    apple[int(tmp[0])][int(tmp[1])] = True

L = int(input())
times = []
ways = []
for i in range(L):
    tmp = input().split()
    times.append(int(tmp[0]))
    ways.append(tmp[1])

clock = ['right', 'down', 'left', 'up']
look = 'right'
snake = [[1, 1]]
answer = 0

while 1:
    answer = answer + 1
    head = snake[-1][:]
    if look == 'right':
        head[1] += 1
    elif look == 'left':
        head[1] -= 1
    elif look == 'down':
        head[0] += 1
    else:
        head[0] -= 1

    # 게임 종료 조건
    if 0 in head or N + 1 in head or head in snake:
        break

    snake.append(head)
    if apple[head[0]][head[1]] == True:
        apple[head[0]][head[1]] = False
    else:
        snake = snake[1:]

    if answer in times:
        if ways[times.index(answer)] == 'L':
            look = clock[clock.index(look) - 1]
        else:
            look = clock[clock.index(look) - 3]

print(answer)
