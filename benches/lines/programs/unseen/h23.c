#include <stdio.h>

int board[110][110];
int bodyX[20000];
int bodyY[20000];

int main() {
	int n, k, l;
	int sec[101];
	char ch[101];
	int i, a, b;

	scanf("%d", &n);
	scanf("%d", &k);
	for (i = 0; i < k; i++) {
		scanf("%d %d", &a, &b);
		board[a][b] = 7; // 사과
	}
	scanf("%d", &l);
	for (i = 0; i < l; i++) {
		scanf("%d %c", &sec[i], &ch[i]);
	}

	int x = 1, y = 1;
	int head = 0, tail = 0;
	int count = 0;
	char way = 'r';
	bodyX[0] = 1;
	bodyY[0] = 1;
	board[1][1] = 1;

	while (1) {
		count = count + 1;
		if (way == 'r') x = x + 1;
		if (way == 'l') x = x - 1;
		if (way == 'u') y = y - 1;
		if (way == 'd') y = y + 1;

		if (x == 0 || x == n + 1) break;
		if (y == 0 || y == n + 1) break;
		if (board[y][x] == 1) break;

		if (board[y][x] != 7) {
			board[bodyY[tail]][bodyX[tail]] = 0;
			tail++;
		}
		head++;
		bodyX[head] = x;
		bodyY[head] = y;
		board[y][x] = 1;

		for (i = 0; i < l; i++) {
			if (sec[i] == count && ch[i] == 'D') {
				if (way == 'r') way = 'd';
				else if (way == 'd') way = 'l';
				else if (way == 'l') way = 'u';
				if (way == 'u') way = 'r';
			}
			if (sec[i] == count && ch[i] == 'L') {
				if (way == 'r') way = 'u';
				else if (way == 'u') way = 'l';
				else if (way == 'l') way = 'd';
				else if (way == 'd') way = 'r';
			}
		}
	}

	printf("%d", count);
	return 0;
}
