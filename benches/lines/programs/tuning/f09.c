#include <stdio.h>

enum { RIGHT, DOWN, LEFT, UP };

int n, k, l;
int arr[105][105];
int path[10300][2];
int when[105];
char how[105];

int rotate(int dir, char c) {
	int next = dir;
	switch (dir) {
	case RIGHT:
		next = (c == 'L') ? UP : DOWN;
		break;
	case DOWN:
		next = (c == 'L') ? RIGHT : LEFT;
		break;
	case LEFT:
		next = (c == 'L') ? DOWN : UP;
	case UP:
		next = (c == 'L') ? LEFT : RIGHT;
		break;
	}
	return next;
}

int main() {
	scanf("%d%d", &n, &k);
	for (int i = 0; i < k; i++) {
		int y, x;
		scanf("%d%d", &y, &x);
		arr[y - 1][x - 1] = 4; // 사과
	}
	scanf("%d", &l);
	for (int i = 0; i < l; i++) scanf("%d %c", when + i, how + i);

	int y = 0, x = 0, dir = RIGHT, cnt = 0, tail = 0;
	arr[0][0] = 1;
	for (;;) {
		if (dir == RIGHT) x++;
		else if (dir == LEFT) x--;
		else if (dir == DOWN) y++;
		else y--;
		cnt++;

		if (y < 0 || x < 0 || y == n || x == n || arr[y][x] == 1) break;
		path[cnt][0] = y;
		path[cnt][1] = x;
		if (arr[y][x] == 0) {
			arr[path[tail][0]][path[tail][1]] = 0;
			tail++;
		}
		arr[y][x] = 1;

		for (int i = 0; i < l; i++) {
			if (when[i] == cnt) dir = rotate(dir, how[i]);
		}
	}
	printf("%d\n", cnt);
}
