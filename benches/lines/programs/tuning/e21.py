N = int(input())
K = int(input())
MAP = [[0 for j in range(N+2)] for i in range(N+2)]
for i in range(K) :
    y, x = map(int, input().split())
    MAP[y][x] = 5
L = int(input())
T = []
C = []
for i in range(L) :
    s = input().split()
    T.append(int(s[0]))
    C.append(s[1])

D = [[0,1],[1,0],[0,-1],[-1,0]]
ys = [1]
xs = [1]
tail = 0
MAP[1][1] = 1
d = 0
time = 0
while 1 :
    time += 1
    y = ys[-1] + D[d][0]
    x = xs[-1] + D[d][1]
    if y == 0 or x == 0 or y == N+1 or x == N+1 or MAP[y][x] == 1 :
        print(time)
        break
    ys.append(y)
    xs.append(x)
    if MAP[y][x] == 5 : #사과 있음
        MAP[y][x] = 1
    else : #사과 없음
        MAP[y][x] = 1
        MAP[ys[tail]][xs[tail]] = 0
        tail += 1
        if len(T) > 0 and T[0] == time :
            T.pop(0)
            if C.pop(0) == "D" :
                d = (d+1) % 4
            else :
                d = (d-1) % 4
