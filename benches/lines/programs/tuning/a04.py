from collections import deque

n = int(input())
k = int(input())
graph = [[0] * (n + 2) for _ in range(n + 2)]

# 테두리는 벽
for i in range(n + 2):
    graph[0][i] = -1
    graph[n + 1][i] = -1
    graph[i][0] = -1
    graph[i][n + 1] = -1

for i in range(k):
    a, b = map(int, input().split())
    graph[a][b] = 5

l = int(input())
change = {}
for i in range(l):
    a, b = input().split()
    change[int(a)] = b

dy = [-1, 0, 1, 0]
dx = [0, 1, 0, -1]
direction = 1
q = deque()
q.append((1, 1))
graph[1][1] = 1
y, x = 1, 1
answer = 0

while True:
    answer += 1
    y += dy[direction]
    x += dx[direction]

    if graph[y][x] == 5:
        graph[y][x] = 1
        q.append((y, x))
        continue
    elif graph[y][x] == 0:
        graph[y][x] = 1
        q.append((y, x))
        ty, tx = q.popleft()
        graph[ty][tx] = 0
    else:
        break

    if answer in change:
        if change[answer] == 'L':
            direction = (direction + 3) % 4
        else:
            direction = (direction + 1) % 4

print(answer)
