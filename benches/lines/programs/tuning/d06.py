import sys

DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def dfs(r, c, d, sec):
    nr, nc = r + DIRS[d][0], c + DIRS[d][1]
    if nr < 1 or nr > N or nc < 1 or nc > N:
        return sec
    if (nr, nc) in bam:
        return sec

    bam.append((nr, nc))
    if (nr, nc) in sagwa:
        sagwa.remove((nr, nc))
    else:
        del bam[0]

    if sec in left:
        d = (d - 1) % 4
    elif sec in right:
        d = (d + 1) % 4
    return dfs(nr, nc, d, sec + 1)


N = int(sys.stdin.readline())
K = int(sys.stdin.readline())
sagwa = {tuple(map(int, sys.stdin.readline().split())) for _ in range(K)}
L = int(sys.stdin.readline())
left, right = set(), set()
for _ in range(L):
    X, C = sys.stdin.readline().split()
    if C == 'L':
        left.add(int(X))
    else:
        right.add(int(X))

bam = [(1, 1)]
print(dfs(1, 1, 0, 1))
