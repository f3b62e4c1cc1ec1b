import sys, threading
from queue import Queue

def main():
    data = sys.stdin.buffer.read().split()[::-1]
    n = int(data.pop())
    apple = set()
    for _ in range(int(data.pop())):
        apple.add((int(data.pop()), int(data.pop())))
    order = {}
    for _ in range(int(data.pop())):
        x = int(data.pop())
        order[x] = 1 if data.pop() == b'D' else -1
    q = Queue()
    q.put((1, 1))
    visited = [[False] * (n + 2) for _ in range(n + 2)]
    visited[1][1] = True
    y = x = 1
    d = cnt = 0
    while True:
        cnt += 1
        y += [0, 1, 0, -1][d]
        x += [1, 0, -1, 0][d]
        if not 0 < y <= n or not 0 < x <= n or visited[y][x]:
            break
        visited[y][x] = True
        q.put((y, x))
        if (y, x) in apple:
            apple.remove((y, x))
        else:
            ty, tx = q.get()
            visited[ty][tx] = False
        d = (d + order.get(cnt, 0)) % 4
    print(cnt)

sys.setrecursionlimit(100000)
threading.stack_size(1 << 24)
thread = threading.Thread(target=main)
thread.start()
thread.join()
