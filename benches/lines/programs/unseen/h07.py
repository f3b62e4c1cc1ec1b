n = int(input())
k = int(input())
graph = [[0] * n for _ in range(n)]
for _ in range(k):
    a, b = map(int, input().split())
    graph[a - 1][b - 1] = 1

l = int(input())
change = dict()
for _ in range(l):
    t, c = input().split()
    change[int(t)] = c

# 동 남 서 북
dy = [0, 1, 0, -1]
dx = [1, 0, -1, 0]

y, x, d = 0, 0, 0
graph[0][0] = 2
snake = [[0, 0]]
cnt = 0

while 1:
    cnt += 1
    y += dy[d]
    x += dx[d]
    try:
        now = graph[y][x]
    except IndexError:  # 벽
        break
    if now == 2:  # 몸
        break
    if now == 0:
        ty, tx = snake.pop(0)
        graph[ty][tx] = 0
    graph[y][x] = 2
    snake.append([y, x])
    if cnt in change:
        if change[cnt] == 'L':
            d = (d - 1) % 4
        else:
            d = (d + 1) % 4

print(cnt)
