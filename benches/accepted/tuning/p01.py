# 백준 3190번 뱀
import sys
from collections import deque
# sys.stdin = open("input.txt", "r")
input = sys.stdin.readline
sys.setrecursionlimit(10**6)

N = int(input())
board = [[0] * N for _ in range(N)]
for _ in range(int(input())):
    행, 열 = map(int, input().split())
    board[행 - 1][열 - 1] = 2  # 사과
방향전환 = {}
for _ in range(int(input())):
    x, c = input().rstrip().split()
    방향전환[int(x)] = c
dx, dy = [0, 1, 0, -1], [1, 0, -1, 0]
뱀 = deque([(0, 0)])
board[0][0] = 1
d = 시간 = 0
while 1:
    시간 += 1
    nx, ny = 뱀[-1][0] + dx[d], 뱀[-1][1] + dy[d]
    if nx < 0 or ny < 0 or nx >= N or ny >= N or board[nx][ny] == 1:
        print(시간)
        exit(0)
    if board[nx][ny] == 0:
        a, b = 뱀.popleft()
        board[a][b] = 0
    board[nx][ny] = 1
    뱀.append((nx, ny))
    if 시간 in 방향전환:
        d = (d + (1 if 방향전환[시간] == 'D' else -1)) % 4
