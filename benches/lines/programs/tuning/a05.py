def turn_left(d):
    if d == 0:
        return 3
    return d - 1


def turn_right(d):
    if d == 3:
        return 0
    return d + 1


def inside(r, c):
    if 1 <= r <= N and 1 <= c <= N:
        return True
    return False


N = int(input())
K = int(input())
apples = set()
for i in range(K):
    s = input().split()
    apples.add((int(s[0]), int(s[1])))

L = int(input())
command = []
for i in range(L):
    s = input().split()
    command.append((int(s[0]), s[1]))

move = [(0, 1), (1, 0), (0, -1), (-1, 0)]
path = [(1, 1)]  # 머리가 지나간 칸
length = 1
now = 0
t = 0

while True:
    t += 1
    nr = path[-1][0] + move[now][0]
    nc = path[-1][1] + move[now][1]
    if inside(nr, nc) == False:
        break
    if (nr, nc) in path[-length:]:
        break
    path.append((nr, nc))
    if (nr, nc) in apples:
        apples.remove((nr, nc))
        length += 1
    if command[0][0] == t:
        if command[0][1] == 'L':
            now = turn_left(now)
        else:
            now = turn_right(now)
        command.pop(0)

print(t)
