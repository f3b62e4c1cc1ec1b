import sys

N = int(input())
K = int(input())
apple = []
for _ in range(K):
    r, c = map(int, input().split())
    apple.append((r, c))

L = int(input())
order = []
for _ in range(L):
    X, C = input().split()
    order.append((int(X), C))

body = [(1, 1)]
sec = 0


def go(dr, dc):
    global sec
    sec += 1
    r = body[0][0] + dr
    c = body[0][1] + dc
    if r == 0 or c == 0 or r == N + 1 or c == N + 1:
        print(sec)
        sys.exit()
    if (r, c) in body:
        print(sec)
        sys.exit()
    body.insert(0, (r, c))
    if (r, c) in apple:
        apple.remove((r, c))
    else:
        body.pop()


dr = 0
dc = 1
for X, C in order:
    for i in range(X):
        go(dr, dc)
    if C == 'L':
        dr, dc = -dc, dr
    else:
        dr, dc = dc, -dr

# 남은 거리 직진
while True:
    go(dr, dc)
