from collections import deque

EMPTY, APPLE, BLOCK = 0, 1, -1

N = int(input())
# 테두리를 벽으로 감싸서 범위 체크를 없앤다
board = [[BLOCK] * (N + 2)]
for _ in range(N):
    board.append([BLOCK] + [EMPTY] * N + [BLOCK])
board.append([BLOCK] * (N + 2))

for _ in range(int(input())):
    i, j = map(int, input().split())
    board[i][j] = APPLE

change = [0] * 10200
for _ in range(int(input())):
    X, C = input().split()
    change[int(X)] = 1 if C == 'L' else -1

delta = deque([(0, 1), (1, 0), (0, -1), (-1, 0)])
bam = deque([(1, 1)])
board[1][1] = BLOCK
sec = 0

while True:
    sec += 1
    ni = bam[-1][0] + delta[0][0]
    nj = bam[-1][1] + delta[0][1]
    cell = board[ni][nj]
    if cell == BLOCK:
        break

    # 머리를 다음 칸에 위치시킨다
    bam.append((ni, nj))
    board[ni][nj] = BLOCK
    if cell == APPLE:
        continue

    ti, tj = bam.popleft()
    board[ti][tj] = EMPTY

    delta.rotate(change[sec])

print(sec)
