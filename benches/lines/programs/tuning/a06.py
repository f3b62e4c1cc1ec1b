import sys
input = sys.stdin.readline

n = int(input())
k = int(input())

apple = [[False for j in range(n)] for i in range(n)]
visit = [[-1 for j in range(n)] for i in range(n)]

for i in range(k):
    r, c = map(int, input().split())
    apple[r - 1][c - 1] = True

m = int(input())
info = []
for i in range(m):
    info.append(input().split())
info.sort()

dr = [0, -1, 0, 1]
dc = [1, 0, -1, 0]

r = 0
c = 0
way = 0
snake_len = 1
p = 0
result = 0
visit[0][0] = 0

while 1:
    result += 1
    r += dr[way]
    c += dc[way]
    if r < 0 or c < 0:
        break
    if r > n - 1 or c > n - 1:
        break
    # 지나간 지 얼마 안 된 칸이면 몸통
    if visit[r][c] != -1:
        if result - visit[r][c] <= snake_len:
            break
    visit[r][c] = result
    if apple[r][c] == True:
        apple[r][c] = False
        snake_len += 1
    if p < m:
        if int(info[p][0]) == result:
            if info[p][1] == "L":
                way = (way + 1) % 4
            if info[p][1] == "D":
                way = (way - 1) % 4
            p += 1

print(result)
