#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#define SIZE 256

typedef struct {
	int y, x;
} Pos;

typedef struct {
	int time;
	char dir;
} Order;

Pos queue[SIZE];
int front, rear;
Order order[100];
int board[100][100];
int n, k, l;

void enqueue(Pos p) {
	queue[rear] = p;
	rear = (rear + 1) % SIZE;
	board[p.y][p.x] = -1;
}

void dequeue(void) {
	Pos p = queue[front];
	front = (front + 1) % SIZE;
	board[p.y][p.x] = 0;
}

int play(void) {
	int dy[] = { -1, 0, 1, 0 };
	int dx[] = { 0, 1, 0, -1 };
	int dir = 1, cur = 0;
	Pos head = { 0, 0 };
	enqueue(head);

	for (int t = 1;; t++) {
		head.y += dy[dir];
		head.x += dx[dir];
		if (head.y < 0 || head.x < 0 || head.y >= n || head.x >= n) return t;
		if (board[head.y][head.x] == -1) return t;

		if (board[head.y][head.x] != 1) dequeue();
		enqueue(head);

		if (cur < l && order[cur].time == t) {
			if (order[cur].dir == 'L') dir = (dir + 3) % 4;
			else dir = (dir + 1) % 4;
			cur++;
		}
	}
}

int main() {
	scanf("%d", &n);
	scanf("%d", &k);
	while (k--) {
		int y, x;
		scanf("%d%d", &y, &x);
		board[y - 1][x - 1] = 1;
	}
	scanf("%d", &l);
	for (int i = 0; i < l; i++) {
		scanf("%d%c", &order[i].time, &order[i].dir);
	}
	printf("%d", play());
	return 0;
}
