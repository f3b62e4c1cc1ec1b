import sys

data = sys.stdin.read().split()
n, k = int(data[0]), int(data[1])
p = 2
food = [[False] * (n + 1)] * (n + 1)
for i in range(k):
    food[int(data[p])][int(data[p + 1])] = True
    p += 2

rot = [0] * 10200
for i in range(int(data[p])):
    rot[int(data[p + 1])] = 1 if data[p + 2] == 'D' else -1
    p += 2

dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]
last = {(1, 1): 0}  # 머리가 그 칸을 지난 시각
x, y, d, size = 1, 1, 1, 1

for t in range(1, 10200):
    x += dx[d]
    y += dy[d]
    if x == 0 or y == 0 or x > n or y > n:
        break
    if (x, y) in last and t - last[(x, y)] <= size:
        break
    last[(x, y)] = t
    if food[x][y]:
        food[x][y] = False
        size += 1
    d = (d + rot[t]) % 4

print(t)
