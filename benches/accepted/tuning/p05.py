import os.path
import sys
from collections import defaultdict

# 로컬 테스트용
if os.path.exists("input.txt"):
    sys.stdin = open("input.txt", "rt", encoding="utf-8")

DEBUG = False

def show(arr):
    if DEBUG:
        from pprint import pprint
        pprint(arr, stream=sys.stderr)

T = 1
for test_case in range(1, T + 1):
    N = int(input().strip())
    arr = defaultdict(int)
    for _ in range(int(input())):
        arr[tuple(int(v) for v in input().split(' '))] = -1
    cmd = defaultdict(str)
    for _ in range(int(input())):
        X, C = map(str, input().split())
        cmd[int(X)] = C
    snake = [(1, 1)]
    di, dj, sec = 0, 1, 0
    while True:
        sec += 1
        i, j = snake[0]
        nxt = i + di, j + dj
        if min(nxt) < 1 or max(nxt) > N or nxt in snake:
            print("{}".format(sec))
            quit()
        snake.insert(0, nxt)
        if arr.pop(nxt, 0) != -1:
            snake.pop()
        if cmd[sec] == 'D': di, dj = dj, -di
        if cmd[sec] == 'L': di, dj = -dj, di
        show(snake)
