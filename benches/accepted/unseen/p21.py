import sys
from collections import deque
from unittest import result
# sys.stdin = open("input.txt", "r")
input = sys.stdin.readline

n = int(input())
board = [[0] * n for _ in range(n)]
for _ in range(int(input())):
    a, b = map(int, input().split())
    board[a-1][b-1] = 2
turn = {}
for _ in range(int(input())):
    a, b = input().split()
    turn[int(a)] = b
dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]
x = y = d = cnt = 0
q = deque([(0, 0)])
board[0][0] = 1
while True:
    cnt += 1
    x += dx[d]
    y += dy[d]
    if x < 0 or y < 0 or x >= n or y >= n or board[x][y] == 1:
        break
    if board[x][y] != 2:  # 사과가 없으면 꼬리 제거
        a, b = q.popleft()
        board[a][b] = 0
    board[x][y] = 1
    q.append((x, y))
    # print(cnt, q)
    if cnt in turn:
        d = (d + 1) % 4 if turn[cnt] == 'D' else (d - 1) % 4
print(cnt)
