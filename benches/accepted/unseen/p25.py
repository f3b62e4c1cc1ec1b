# -*- coding: utf-8 -*-
"""
백준 3190 뱀
1. 머리를 다음 칸에 위치
2. 벽이나 몸이면 끝
"""
크기 = int(input())
사과 = []
for i in range(int(input())):
    사과.append(list(map(int, input().split())))
명령 = []
for i in range(int(input())):
    명령.append(input().split())

뱀 = [[1, 1]]
방향 = '동'
오른쪽 = {'동': '남', '남': '서', '서': '북', '북': '동'}
왼쪽 = {v: k for k, v in 오른쪽.items()}
시간 = 0
while True:
    시간 = 시간 + 1
    머리 = 뱀[-1][:]
    if 방향 == '동':
        머리[1] += 1
    elif 방향 == '서':
        머리[1] -= 1
    elif 방향 == '남':
        머리[0] += 1
    else:
        머리[0] -= 1
    if 0 in 머리 or 크기 + 1 in 머리 or 머리 in 뱀:
        print(시간)
        exit(0)
    뱀.append(머리)
    try:
        사과.remove(머리)
    except ValueError:
        del 뱀[0]
    if len(명령) > 0 and int(명령[0][0]) == 시간:
        if 명령.pop(0)[1] == 'L':
            방향 = 왼쪽[방향]
        else:
            방향 = 오른쪽[방향]
