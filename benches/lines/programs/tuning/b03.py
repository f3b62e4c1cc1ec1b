n = int(input())
k = int(input())
data = [[0] * (n + 1) for _ in range(n + 1)]  # 맵 정보
info = []  # 회전 정보

for _ in range(k):
    row, col = map(int, input().split())
    data[row][col] = 1

l = int(input())
for _ in range(l):
    t, c = input().split()
    info.append((int(t), c))

move = {'E': (0, 1), 'S': (1, 0), 'W': (0, -1), 'N': (-1, 0)}
left = {'E': 'N', 'N': 'W', 'W': 'S', 'S': 'E'}
right = {'E': 'S', 'S': 'W', 'W': 'N', 'N': 'E'}


def simulate():
    x, y = 1, 1
    data[x][y] = 2  # 뱀이 있는 칸은 2
    look = 'E'
    time = 0
    index = 0
    q = [(x, y)]
    while True:
        nx = x + move[look][0]
        ny = y + move[look][1]
        if 1 <= nx <= n and 1 <= ny <= n and data[nx][ny] != 2:
            if data[nx][ny] == 0:
                px, py = q.pop(0)
                data[px][py] = 0
            data[nx][ny] = 2
            q.append((nx, ny))
        else:
            time += 1
            break
        x, y = nx, ny
        time += 1
        if time == info[index][0]:
            look = left[look] if info[index][1] == 'L' else right[look]
            index += 1
    return time


print(simulate())
