import sys
read = sys.stdin.readline

n = int(read())
apples = [list(map(int, read().split())) for _ in range(int(read()))]
stack = []
for _ in range(int(read())):
    t, c = read().split()
    stack.append((int(t), 1 if c == 'D' else -1))
stack.reverse()

move = ((-1, 0), (0, 1), (1, 0), (0, -1))
life = {(1, 1): 1}  # 칸 -> 몸이 남아 있을 시간
i, j = 1, 1
d = 1
length = 1
res = 0


def age(cells):
    return {pos: v - 1 for pos, v in cells.items() if v > 1}


while True:
    res += 1
    i += move[d][0]
    j += move[d][1]
    if i in (0, n + 1) or j in (0, n + 1) or (i, j) in life:
        print(res)
        break

    if [i, j] in apples:
        apples.remove([i, j])
        length += 1
    life = age(life)
    life[i, j] = length

    if stack and stack[-1][0] == res:
        d = (d + stack.pop()[1]) % 4
