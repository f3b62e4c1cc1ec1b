import sys
import io
sys.stdin = io.TextIOWrapper(sys.stdin.detach(), encoding='utf-8')
sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding='utf-8')
'''
1. 머리를 다음 칸으로
2. 벽이나 몸이면 끝
3. 사과가 없으면 꼬리를 줄인다
'''
n = int(input())
k = int(input())
data = [[0] * (n + 1) for _ in range(n + 1)]
for _ in range(k):
	a, b = map(int, input().split())
	data[a][b] = 1
l = int(input())
info = []
while True:
	try:
		x, c = input().split()
		info.append((int(x), c))
	except (EOFError, ValueError):
		break
dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]
time = 0
q = [(1, 1)]
data[1][1] = 2

def go(idx, d):
	global time
	while idx == l or time < info[idx][0]:
		time += 1
		nx, ny = q[-1][0] + dx[d], q[-1][1] + dy[d]
		if not (1 <= nx <= n and 1 <= ny <= n) or data[nx][ny] == 2:
			return time
		if data[nx][ny] == 0:
			px, py = q.pop(0)
			data[px][py] = 0
		data[nx][ny] = 2
		q.append((nx, ny))
	return go(idx + 1, (d - 1) % 4 if info[idx][1] == "L" else (d + 1) % 4)

print(go(0, 0))
