def solution(size, food, orders):
    worm = [[1, 1]]
    vy, vx = 0, 1
    answer = 0
    before = 0

    # 마지막 회전 뒤에는 끝까지 직진
    orders.append([10 ** 9, 'D'])

    for at, side in orders:
        for _ in range(at - before):
            answer += 1
            nxt = [worm[-1][0] + vy, worm[-1][1] + vx]
            if min(nxt) < 1 or max(nxt) > size or nxt in worm:
                return answer
            worm.append(nxt)
            if nxt in food:
                food.remove(nxt)
            else:
                del worm[0]
        if side == 'D':
            vy, vx = vx, -vy
        else:
            vy, vx = -vx, vy
        before += at
    return answer


size = int(input())
food = []
for i in range(int(input())):
    food.append(list(map(int, input().split())))
orders = []
for i in range(int(input())):
    s = input().split()
    orders.append([int(s[0]), s[1]])
print(solution(size, food, orders))
