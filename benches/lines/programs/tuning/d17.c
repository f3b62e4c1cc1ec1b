#include <stdio.h>
#include <stdlib.h>
#define SZ 256

int qx[SZ], qy[SZ], front, rear;
char arr[101][101];
int N, total;
int x = 1, y = 1, way;
int go[4][2] = { {0,1},{1,0},{0,-1},{-1,0} };

void push(int a, int b) {
	qx[rear] = a;
	qy[rear] = b;
	rear = (rear + 1) % SZ;
	arr[a][b] = 's';
}

void pop() {
	arr[qx[front]][qy[front]] = 0;
	front = (front + 1) % SZ;
}

void step() {
	total++;
	x += go[way][0];
	y += go[way][1];
	if (x == 0 || y == 0 || x == N + 1 || y == N + 1 || arr[x][y] == 's') {
		printf("%d\n", total);
		exit(0);
	}
	if (arr[x][y] != 'a') pop();
	push(x, y);
}

int main() {
	int K, L, a, b, t;
	char c;

	scanf("%d", &N);
	scanf("%d", &K);
	while (K--) {
		scanf("%d %d", &a, &b);
		arr[a][b] = 'a';
	}
	push(1, 1);

	scanf("%d", &L);
	while (L--) {
		scanf("%d %c", &t, &c);
		for (int i = 0; i < t; i++)
			step();
		if (c == 'L') way += 3;
		else way += 1;
		way %= 4;
	}
	for (;;) step();
}
