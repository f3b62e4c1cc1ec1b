def solution(n, apples, commands):
    snake = [[1, 1]]
    dr, dc = 0, 1
    answer = 0

    for sec, rotate in commands:
        for _ in range(sec):
            answer += 1
            head = [snake[-1][0] + dr, snake[-1][1] + dc]

            # 종료 조건 1. 벽
            if not (1 <= head[0] <= n and 1 <= head[1] <= n):
                return answer
            # 종료 조건 2. 자기 몸
            if head in snake:
                return answer

            snake.append(head)
            if head in apples:
                apples.remove(head)
            else:
                snake.pop(0)

        # 90도 회전
        if rotate == 'D':
            dr, dc = dc, -dr
        else:
            dr, dc = -dc, dr

    return answer


N = int(input())
K = int(input())
apples = [list(map(int, input().split())) for _ in range(K)]
L = int(input())
commands = []
for _ in range(L):
    X, C = input().split()
    commands.append((int(X), C))

print(solution(N, apples, commands))
