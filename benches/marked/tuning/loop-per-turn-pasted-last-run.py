# one loop per turn and a pasted last run, x is the column, padded walls
def solution():
    N = int(input())
    maps = [[-1] * (N + 2)]
    for i in range(N):
        maps.append([-1] + [0] * N + [-1])
    maps.append([-1] * (N + 2))
    for i in range(int(input())):
        y, x = map(int, input().split())
        maps[y][x] = 1
    orders = [input().split() for i in range(int(input()))]
    bam = [[1, 1]]
    maps[1][1] = -1
    vx, vy = 1, 0
    sec = 0
    for when, way in orders:
        for i in range(int(when) - sec):
            sec += 1
            nx = bam[0][0] + vx
            ny = bam[0][1] + vy
            #@ print("HEAD", ny, nx, file=__import__("sys").stderr)
            if maps[ny][nx] == -1:
                return sec
            if maps[ny][nx] == 0:
                tx, ty = bam.pop()
                maps[ty][tx] = 0
            maps[ny][nx] = -1
            bam.insert(0, [nx, ny])
        if way == 'D':
            vx, vy = -vy, vx
        else:
            vx, vy = vy, -vx
    while True:
        sec += 1
        nx = bam[0][0] + vx
        ny = bam[0][1] + vy
        #@ print("HEAD", ny, nx, file=__import__("sys").stderr)
        if maps[ny][nx] == -1:
            return sec
        if maps[ny][nx] == 0:
            tx, ty = bam.pop()
            maps[ty][tx] = 0
        maps[ny][nx] = -1
        bam.insert(0, [nx, ny])


print(solution())
