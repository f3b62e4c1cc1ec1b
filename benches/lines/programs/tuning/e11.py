from collections import deque

dy = (0, 1, 0, -1)
dx = (1, 0, -1, 0)


def dfs(y, x, d, cnt):
    if cnt in turn:
        d = (d + turn[cnt]) % 4
    ny, nx = y + dy[d], x + dx[d]
    if ny < 0 or nx < 0 or ny >= n or nx >= n or visited[ny][nx]:
        return cnt + 1
    visited[ny][nx] = True
    path.append((ny, nx))
    if (ny, nx) in apples:
        apples.discard((ny, nx))
    else:
        ty, tx = path.popleft()
        visited[ty][tx] = False
    return dfs(ny, nx, d, cnt + 1)


n = int(input())
apples = set()
for _ in range(int(input())):
    a, b = map(int, input().split())
    apples.add((a - 1, b - 1))
turn = dict()
for _ in range(int(input())):
    a, b = input().split()
    turn[int(a)] = 1 if b == 'D' else -1

visited = [[False] * n for _ in range(n)]
visited[0][0] = True
path = deque([(0, 0)])
print(dfs(0, 0, 0, 0))
