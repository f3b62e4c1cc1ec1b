import itertools

data = open(0).read().split()
n, k = int(data[0]), int(data[1])
nums = list(map(int, data[2:2 + 2 * k]))
fruit = {complex(c, r) for r, c in zip(nums[::2], nums[1::2])}
rest = data[3 + 2 * k:]
spin = {int(t): 1j if ch == 'D' else -1j for t, ch in zip(rest[::2], rest[1::2])}

z = 1 + 1j
v = 1
length = 1
seen = {z: 0}

for t in itertools.count(1):
    z += v
    if not (0 < z.real <= n and 0 < z.imag <= n):
        break
    if z in seen and t - seen[z] <= length:
        break
    seen.setdefault(z, t)
    if z in fruit:
        fruit -= {z}
        length += 1
    v *= spin.get(t, 1)

print(t)
