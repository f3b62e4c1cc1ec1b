#define _CRT_SECURE_NO_WARNINGS
#pragma warning(disable:4996)
#include <stdio.h>

int map[102][102]; // 0: 빈칸, 1: 사과, 2: 뱀
int qx[10200], qy[10200], front, rear;
int dx[4] = { 0,1,0,-1 }, dy[4] = { 1,0,-1,0 };
int X[101];
char C[101];

int main(void)
{
	int n, k, l, i, a, b, x = 1, y = 1, d = 0, time = 0, idx = 0;
	//freopen("input.txt", "r", stdin);
	scanf("%d %d", &n, &k);
	for (i = 0; i < k; i++) {
		scanf("%d %d", &a, &b);
		map[a][b] = 1;
	}
	scanf("%d", &l);
	for (i = 0; i < l; i++) scanf("%d %c", &X[i], &C[i]);
	map[1][1] = 2;
	qx[rear] = 1; qy[rear++] = 1;
	while (1) {
		time++;
		x += dx[d]; y += dy[d];
		if (x < 1 || y < 1 || x > n || y > n || map[x][y] == 2) break;
		if (map[x][y] == 0) { /* 꼬리 제거 */
			map[qx[front]][qy[front]] = 0;
			front++;
		}
		map[x][y] = 2;
		qx[rear] = x; qy[rear++] = y;
		if (idx < l && X[idx] == time) d = (d + (C[idx++] == 'D' ? 1 : 3)) % 4;
	}
	printf("%d", time);
	return 0;
}
