#include <stdio.h>

enum { UP, DOWN, LEFT, RIGHT };

int map[101][101];
int qy[10500], qx[10500];
char order[10500];

int dy[4] = { -1, 1, 0, 0 };
int dx[4] = { 0, 0, -1, 1 };

int turnLeft(int now) {
	switch (now) {
	case UP: return LEFT;
	case DOWN: return LEFT;
	case LEFT: return DOWN;
	default: return UP;
	}
}

int turnRight(int now) {
	switch (now) {
	case UP: return RIGHT;
	case DOWN: return LEFT;
	case LEFT: return UP;
	default: return DOWN;
	}
}

int main(void) {
	int n, m, t, f = 0, r = 0, dir = RIGHT;

	scanf("%d", &n);
	for (scanf("%d", &m); m; m--) {
		int y, x;
		scanf("%d %d", &y, &x);
		map[y][x] = 1;
	}
	for (scanf("%d", &m); m; m--) {
		char c;
		scanf("%d %c", &t, &c);
		order[t] = c;
	}

	qy[r] = qx[r] = 1;
	map[1][1] = 9;
	for (t = 1;; t++) {
		int ny = qy[r] + dy[dir];
		int nx = qx[r] + dx[dir];
		if (ny < 1 || nx < 1 || ny > n || nx > n || map[ny][nx] == 9) break;
		if (map[ny][nx] == 0) {
			map[qy[f]][qx[f]] = 0;
			f++;
		}
		r++;
		qy[r] = ny;
		qx[r] = nx;
		map[ny][nx] = 9;

		if (order[t] == 'L') dir = turnLeft(dir);
		else if (order[t] == 'D') dir = turnRight(dir);
	}
	printf("%d\n", t);
	return 0;
}
