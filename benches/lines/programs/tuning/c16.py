import sys

WALL, EMPTY, APPLE, BODY = '#', '.', 'a', 'o'


def make_board(n):
    edge = [WALL] * (n + 2)
    return [edge] + [[WALL] + [EMPTY] * n + [WALL] for _ in range(n)] + [edge]


def read_rows():
    count = int(sys.stdin.readline())
    return [sys.stdin.readline().split() for _ in range(count)]


def rotated(dy, dx, side):
    if side == 'D':
        dy, dx = dx, -dy
    elif side == 'L':
        dy = -dx
        dx = dy
    return dy, dx


def step(board, snake, dy, dx):
    """한 칸 이동, 죽으면 False"""
    y, x = snake[-1][0] + dy, snake[-1][1] + dx
    if board[y][x] in (WALL, BODY):
        return False
    if board[y][x] == EMPTY:
        ty, tx = snake.pop(0)
        board[ty][tx] = EMPTY
    board[y][x] = BODY
    snake.append((y, x))
    return True


def solution():
    board = make_board(int(sys.stdin.readline()))
    for y, x in read_rows():
        board[int(y)][int(x)] = APPLE
    plan = {int(sec): side for sec, side in read_rows()}
    board[1][1] = BODY
    snake = [(1, 1)]
    dy, dx = 0, 1
    seconds = 0
    while step(board, snake, dy, dx):
        seconds += 1
        dy, dx = rotated(dy, dx, plan.get(seconds))
    return seconds + 1


if __name__ == '__main__':
    print(solution())
