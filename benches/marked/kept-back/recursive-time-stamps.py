# recursion with time stamps and a length
import sys
sys.setrecursionlimit(10 ** 5)

di = (-1, 0, 1, 0)
dj = (0, 1, 0, -1)


def dfs(i, j, d, depth, size):
    ni = i + di[d]
    nj = j + dj[d]
    #@ print("HEAD", ni + 1, nj + 1, file=__import__("sys").stderr)
    if 0 <= ni < N and 0 <= nj < N:
        if depth - visited[ni][nj] <= size:
            return depth
        visited[ni][nj] = depth
        if arr[ni][nj]:
            arr[ni][nj] = False
            size += 1
        return dfs(ni, nj, (d + change[depth]) % 4, depth + 1, size)
    return depth


N = int(input())
arr = [[False] * N for _ in range(N)]
visited = [[-99999] * N for _ in range(N)]
K = int(input())
for _ in range(K):
    p, q = map(int, input().split())
    arr[p - 1][q - 1] = True
change = [0] * 10200
L = int(input())
for _ in range(L):
    p, q = input().split()
    change[int(p)] = 1 if q == 'D' else 3
visited[0][0] = 0
print(dfs(0, 0, 1, 1, 1))
