from collections import deque
n = int(input())
arr = [[0 for _ in range(n+1)] for _ in range(n+1)]
for _ in range(int(input())):
    n, m = map(int, input().split())
    arr[n][m] = 1
info = []
for _ in range(int(input())):
    s, c = input().split()
    info.append((int(s), c))
info.append((20000, 'D'))

def inside(x, y):
    return 0 < x <= n and 0 < y <= n

def simulate():
    bam = deque()
    bam.append((1, 1))
    x, y = 1, 1
    look = 1  # 0 상 1 우 2 하 3 좌
    time = 0
    for s, c in info:
        while time < s:
            time += 1
            if look == 0: x -= 1
            elif look == 1: y += 1
            elif look == 2: x += 1
            else: y -= 1
            if not inside(x, y) or (x, y) in bam:
                return time
            bam.append((x, y))
            if arr[x][y]:
                arr[x][y] = 0
            else:
                bam.popleft()
        look = (look+1) % 4 if c == 'D' else (look+3) % 4

print(simulate())
