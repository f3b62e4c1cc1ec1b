def go(cnt):
    global z, t, size
    for _ in range(cnt):
        z += d
        t += 1
        if not (1 <= z.real <= n and 1 <= z.imag <= n) or z in path[-size:]:
            print(t)
            raise SystemExit
        path.append(z)
        if z in food:
            food.remove(z)
            size += 1

w = iter(open(0).read().split())
n = int(next(w))
food = [complex(int(next(w)), int(next(w))) for _ in range(int(next(w)))]
z, d = 1 + 1j, 1j  # 실수부 행, 허수부 열
path = [z]
t, size = 0, 1
for _ in range(int(next(w))):
    x, c = int(next(w)), next(w)
    go(x)
    d *= 1j if c == 'L' else -1j

go(n + 1)
