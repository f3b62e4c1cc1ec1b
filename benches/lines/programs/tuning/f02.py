def solve():
    N = int(input())
    g = [[0] * N for _ in range(N)]
    for _ in range(int(input())):
        r, c = map(int, input().split())
        g[r-1][c-1] = 1
    cmd = [input().split() for _ in range(int(input()))]
    cmd.append(['20000', 'D'])

    q = [(0, 0)]
    g[0][0] = 2
    r = c = t = prev = 0
    dr, dc = 0, 1
    for x, w in cmd:
        x = int(x)
        for _ in range(x - prev):
            t += 1
            r += dr
            c += dc
            if not (0 <= r < N and 0 <= c < N) or g[r][c] == 2:
                return t
            if g[r][c] == 0:
                a, b = q.pop(0)
                g[a][b] = 0
            g[r][c] = 2
            q.append((r, c))
        prev += x
        if w == 'L':
            dr, dc = -dc, dr
        else:
            dr, dc = dc, -dr
    return t


print(solve())
