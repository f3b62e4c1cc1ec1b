n = int(input())
a = [[0] * n] * n
for _ in range(int(input())):
    i, j = map(int, input().split())
    a[i-1][j-1] = 1
ops = [input().split() for _ in range(int(input()))]
ts = [int(o[0]) for o in ops]
di = [0, 1, 0, -1]
dj = [1, 0, -1, 0]
seen = {(0, 0): 0}
i = j = d = p = 0
ln = 1
for t in range(1, ts[-1] + 1):
    i += di[d]; j += dj[d]
    if i < 0 or j < 0 or i >= n or j >= n:
        break
    if seen.get((i, j), -999) >= t - ln:
        break
    seen[i, j] = t
    if a[i][j]:
        a[i][j] = 0
        ln += 1
    if p < len(ts) and ts[p] == t:
        d = (d + (ops[p][1] == 'D') * 2 - 1) % 4
        p += 1
print(t)
