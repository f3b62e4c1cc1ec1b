import sys
from collections import deque
input = sys.stdin.readline

N = int(input())
graph = [[0] * N for _ in range(N)]
for _ in range(int(input())):
    r, c = map(int, input().split())
    graph[r-1][c-1] = 1

commands = []
for _ in range(int(input())):
    X, C = input().split()
    commands.append((int(X), C))

dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]

def game():
    q = deque([(0, 0)])
    d = 0
    t = 0
    for X, C in commands:
        for _ in range(X):
            t += 1
            nx = q[-1][0] + dx[d]
            ny = q[-1][1] + dy[d]
            if not (0 <= nx < N and 0 <= ny < N) or (nx, ny) in q:
                return t
            q.append((nx, ny))
            if graph[nx][ny]:
                graph[nx][ny] = 0
            else:
                q.popleft()
        if C == 'L':
            d = (d - 1) % 4
        else:
            d = (d + 1) % 4
    return t

print(game())
