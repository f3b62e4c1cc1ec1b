import sys

data = sys.stdin.read().split('\n')
n, k = int(data[0]), int(data[1])
apples = [complex(*map(int, s.split())) for s in data[2:2 + k]]
m = int(data[2 + k])
plans = sorted(s.split() for s in data[3 + k:3 + k + m])


def inside(p):
    return 1 <= p.real <= n and 1 <= p.imag <= n


def solution():
    # 실수부: 행, 허수부: 열
    trail = [1 + 1j]
    step = 1j
    size = 1
    i = 0
    while True:
        now = len(trail)
        pos = trail[-1] + step
        if not inside(pos) or pos in trail[now - size + 1:]:
            return now
        trail.append(pos)
        if pos in apples:
            apples.remove(pos)
            size += 1
        if i < m and int(plans[i][0]) == now:
            step *= 1j if plans[i][1] == 'L' else -1j
            i += 1


print(solution())
