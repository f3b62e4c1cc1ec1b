from audioop import reverse
from calendar import c
from email import header
from re import L
import collections
#import numpy as np

def simulate():
	global direction
	x, y, time = 1, 1, 0
	snake = collections.OrderedDict({(1, 1): True})
	for until, c in info + [(99999, 'L')]:
		while time < until:
			time += 1
			x, y = x + dx[direction], y + dy[direction]
			if not (0 < x <= N and 0 < y <= N) or (x, y) in snake:
				return time
			snake[x, y] = True
			if data[x][y]:
				data[x][y] = False
			else:
				snake.popitem(last=False)
		direction = (direction + "L.D".index(c) - 1) % 4

N = int(input().strip())
K = int(input().strip())
data = [[False for _ in range(N + 1)] for _ in range(N + 1)]
for _ in range(K):
	a, b = [int(v) for v in input().split()]
	data[a][b] = True
L = int(input().strip())
info = []
for _ in range(L):
	s = input().split()
	info.append((int(s[0]), s[1]))
dx = (0, 1, 0, -1); dy = (1, 0, -1, 0); direction = 0
print("%d" % simulate())
