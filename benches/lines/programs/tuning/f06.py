n = int(input())
k = int(input())
apple = []
for i in range(k):
    row, col = map(int, input().split())
    apple.append((row, col))

l = int(input())
times = []
dirs = []
for i in range(l):
    s = input().split()
    times.append(int(s[0]))
    dirs.append(s[1])

move = [[0, 1], [1, 0], [0, -1], [-1, 0]]
arrow = [[0] * n for i in range(n)]  # 그 칸에서 나간 방향
used = [[False] * n for i in range(n)]
used[0][0] = True
hr, hc = 0, 0
tr, tc = 0, 0
now = 0
answer = 0

while True:
    answer += 1
    arrow[hr][hc] = now
    hr = hr + move[now][0]
    hc = hc + move[now][1]
    if hr < 0 or hr >= n or hc < 0 or hc >= n:
        break
    if used[hr][hc]:
        break
    used[hr][hc] = True

    if (hr, hc) in apple:
        apple.remove((hr, hc))
    else:
        td = arrow[tr][tc]
        tr = tr + move[td][0]
        tc = tc + move[td][1]
        used[tr][tc] = False

    if answer in times:
        if dirs[times.index(answer)] == 'L':
            now = (now - 1) % 4
        else:
            now = (now + 1) % 4

print(answer)
