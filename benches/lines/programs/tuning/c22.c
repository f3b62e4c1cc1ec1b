#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

enum Dir { UP, DOWN, LEFT, RIGHT };

struct Cursor {
	int r, c;
};

int N;
int apple[101][101];
int occupied[101][101];
enum Dir trace[101][101];

enum Dir turn_left(enum Dir d) {
	switch (d) {
	case RIGHT: d = UP; break;
	case UP: d = LEFT;
	case LEFT: d = DOWN; break;
	case DOWN: d = RIGHT; break;
	}
	return d;
}

enum Dir turn_right(enum Dir d) {
	static const enum Dir next[] = { RIGHT, LEFT, UP, DOWN };
	return next[d];
}

void advance(struct Cursor* p, enum Dir d) {
	if (d == UP) p->r--;
	else if (d == DOWN) p->r++;
	else if (d == LEFT) p->c--;
	else p->c++;
}

int crashed(struct Cursor p) {
	if (p.r < 1 || p.r > N || p.c < 1 || p.c > N) return 1;
	return occupied[p.r][p.c];
}

int main(void) {
	int K, L, when[101] = { 0 };
	char how[101];
	scanf("%d %d", &N, &K);
	for (int i = 0; i < K; i++) {
		int r, c;
		scanf("%d %d", &r, &c);
		apple[r][c] = 1;
	}
	scanf("%d", &L);
	for (int i = 0; i < L; i++) scanf("%d %c", &when[i], &how[i]);

	struct Cursor head = { 1, 1 }, tail = { 1, 1 };
	enum Dir dir = RIGHT;
	int count = 0, idx = 0;
	occupied[1][1] = 1;
	while (1) {
		count++;
		trace[head.r][head.c] = dir;
		advance(&head, dir);
		if (crashed(head)) break;
		occupied[head.r][head.c] = 1;
		if (apple[head.r][head.c]) {
			apple[head.r][head.c] = 0;
		}
		else {
			occupied[tail.r][tail.c] = 0;
			advance(&tail, trace[tail.r][tail.c]);
		}
		if (when[idx] == count) {
			dir = how[idx] == 'L' ? turn_left(dir) : turn_right(dir);
			idx++;
		}
	}
	printf("%d\n", count);
	return 0;
}
