import sys
sys.setrecursionlimit(10 ** 5)

WAY = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def rotate(way, t):
    if t not in plan:
        return way
    if plan[t] == "L":
        return (way + 3) % 4
    return (way + 1) % 4


def dfs(body, way, t):
    y = body[0][0] + WAY[way][0]
    x = body[0][1] + WAY[way][1]
    if not (1 <= y <= N and 1 <= x <= N):
        return t
    if (y, x) in body:
        return t
    if (y, x) in apples:
        apples.remove((y, x))
        dfs([(y, x)] + body, rotate(way, t), t + 1)
    else:
        return dfs([(y, x)] + body[:-1], rotate(way, t), t + 1)


N = int(input())
apples = [tuple(map(int, input().split())) for _ in range(int(input()))]
plan = {}
for _ in range(int(input())):
    when, where = input().split()
    plan[int(when)] = where

print(dfs([(1, 1)], 1, 1))
