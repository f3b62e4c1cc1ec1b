#include<stdio.h>
#include<stdlib.h>
#include<memory.h>
#include<limits.h>
#define DEBUG 0
#ifndef _MSC_VER
#define scanf_s scanf
#endif

enum { RIGHT, DOWN, LEFT, UP, NONE, APPLE };
typedef struct { int time; char dir[2]; } CMD;
int board[101][101], n;
CMD cmd[101];

int compare(const void* a, const void* b) { return ((CMD*)a)->time - ((CMD*)b)->time; }

void move(int* r, int* c, int d) {
	switch (d) {
	case RIGHT: (*c)++; break;
	case DOWN: (*r)++; break;
	case LEFT: (*c)--; break;
	case UP: (*r)--; break;
	}
}

int main() {
	int k, l, r, c, tr = 1, tc = 1, d = RIGHT;
	scanf_s("%d", &n);
	for (r = 1; r <= n; r++) for (c = 1; c <= n; c++) board[r][c] = NONE;
	scanf_s("%d", &k);
	while (k--) { scanf_s("%d%d", &r, &c); board[r][c] = APPLE; }
	scanf_s("%d", &l);
	for (int i = 0; i < l; i++) scanf("%d%1s", &cmd[i].time, cmd[i].dir);
	qsort(cmd, l, sizeof(CMD), compare);
	r = c = 1;
	for (int t = 1; t < INT_MAX; t++) {
		board[r][c] = d;
		move(&r, &c, d);
		if (r < 1 || r > n || c < 1 || c > n || board[r][c] < NONE) {
			printf("%d\n", t);
			fflush(stdout);
			exit(0);
		}
		if (board[r][c] == NONE) {
			int td = board[tr][tc];
			board[tr][tc] = NONE;
			move(&tr, &tc, td);
		}
		CMD key = { t }, * f = bsearch(&key, cmd, l, sizeof(CMD), compare);
		if (f) d = (d + (f->dir[0] == 'L' ? 3 : 1)) % 4;
#if DEBUG
		printf("%d : (%d, %d)\n", t, r, c);
		system("pause");
#endif
	}
}
