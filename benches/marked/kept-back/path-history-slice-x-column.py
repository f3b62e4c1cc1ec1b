# whole path kept in a list, the body is its last slice, x is the column
import sys


def ahead(pos, way):
    step = {0: (1, 0), 90: (0, 1), 180: (-1, 0), 270: (0, -1)}[way]
    return pos[0] + step[0], pos[1] + step[1]


def is_wall(x, y):
    return x in (-1, size) or y in (-1, size)


data = sys.stdin.read().split()
size = int(data[0])
k = int(data[1])
sagwa = []
p = 2
for _ in range(k):
    sagwa.append((int(data[p + 1]) - 1, int(data[p]) - 1))
    p += 2
times = list(map(int, data[p + 1::2]))
ways = data[p + 2::2]

route = [(0, 0)]
length = 1
angle = 0
for t in range(20000):
    if t in times:
        if ways[times.index(t)] == 'D':
            angle = (angle + 90) % 360
        else:
            angle = (angle + 270) % 360
    nxt = ahead(route[-1], angle)
    #@ print("HEAD", nxt[1] + 1, nxt[0] + 1, file=__import__("sys").stderr)
    if is_wall(*nxt) or nxt in route[-length:]:
        print(len(route))
        sys.exit(0)
    if nxt in sagwa:
        sagwa.remove(nxt)
        length += 1
    route.append(nxt)
