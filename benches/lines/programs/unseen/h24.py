def solution(n, apples, moves):
    snake = [[1, 1]]
    direction = [0, 1]
    answer = 0

    while True:
        answer += 1
        head = [snake[-1][0] + direction[0], snake[-1][1] + direction[1]]

        if not (1 <= head[0] <= n and 1 <= head[1] <= n):
            break
        if head in snake:
            break

        snake.append(head)
        if head in apples:
            apples.pop(0)
        else:
            snake.pop(0)

        if len(moves) > 0 and int(moves[0][0]) == answer:
            if moves[0][1] == "D":
                direction = [direction[1], -direction[0]]
            else:
                direction = [-direction[1], direction[0]]
            moves.pop(0)

    return answer


if __name__ == "__main__":
    n = int(input())
    k = int(input())
    apples = [list(map(int, input().split())) for _ in range(k)]
    l = int(input())
    moves = [input().split() for _ in range(l)]
    print(solution(n, apples, moves))
