n = int(input())
k = int(input())
apple = []
for i in range(k):
    a, b = map(int, input().split())
    apple.append((a, b))
l = int(input())
change = []
for i in range(l):
    change.append(input().split())

snake = [[1, 1]]
way = 'right'
sec = 0
while True:
    sec = sec + 1
    head = snake[-1][:]
    if way == 'right':
        head[1] += 1
    elif way == 'left':
        head[1] -= 1
    elif way == 'up':
        head[0] -= 1
    else:
        head[0] += 1

    if head[0] < 1 or head[0] > n or head[1] < 1 or head[1] > n:
        break
    if head in snake:
        break
    snake.append(head)
    if head in apple:
        apple.remove(head)
    else:
        del snake[0]

    # 방향 바꾸기
    for c in change:
        if int(c[0]) == sec:
            if c[1] == 'D':
                way = {'right': 'down', 'down': 'left', 'left': 'up', 'up': 'right'}[way]
            else:
                way = {'right': 'up', 'up': 'left', 'left': 'down', 'down': 'right'}[way]
print(sec)
