size = int(input())
apple_num = int(input())
apple_list = []
for i in range(apple_num):
    apple_list.append(list(map(int, input().split())))

turn_num = int(input())
turn_list = []
for i in range(turn_num):
    temp = input().split()
    turn_list.append([int(temp[0]), temp[1]])

bam = [[1, 1]]
look = "right"
time = 0

while True:
    time += 1
    row = bam[-1][0]
    col = bam[-1][1]

    if look == "right":
        col += 1
    elif look == "left":
        col -= 1
    elif look == "up":
        row -= 1
    elif look == "down":
        row += 1

    # 벽
    if row < 1 or row > size:
        break
    if col < 1 or col > size:
        break
    # 몸
    if [row, col] in bam:
        break

    if [row, col] in apple_list:
        bam.append([row, col])
    else:
        bam.append([row, col])
        del bam[0]

    for t in turn_list:
        if t[0] == time:
            if t[1] == "D":
                if look == "right":
                    look = "down"
                elif look == "down":
                    look = "left"
                elif look == "left":
                    look = "up"
                else:
                    look = "right"
            else:
                if look == "right":
                    look = "up"
                elif look == "up":
                    look = "right"
                elif look == "left":
                    look = "down"
                else:
                    look = "right"

print(time)
