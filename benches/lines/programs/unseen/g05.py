from collections import deque

크기 = int(input())


def 번호(행, 열):
    return 행 * 크기 + 열


def 좌표(칸):
    return divmod(칸, 크기)


사과 = set()
for _ in range(int(input())):
    사과.add(번호(*map(int, input().split())))

회전 = [0] * 10201
for _ in range(int(input())):
    초, 글자 = input().split()
    회전[int(초)] = 1 if 글자 == 'D' else 3

뱀 = deque([번호(1, 1)])
방향 = 0

for 시간 in range(1, 10201):
    행, 열 = 좌표(뱀[-1])
    행 += (0, 1, 0, -1)[방향]
    열 += (1, 0, -1, 0)[방향]
    if 행 < 1 or 열 < 1 or 행 > 크기 or 열 > 크기:
        break
    머리 = 번호(행, 열)
    if 머리 in 뱀:
        break
    뱀.append(머리)
    if 머리 in 사과:
        사과.remove(머리)
    else:
        뱀.popleft()
    방향 = (방향 + 회전[시간]) % 4

print(시간)
