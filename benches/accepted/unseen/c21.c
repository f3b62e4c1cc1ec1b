#define _CRT_SECURE_NO_WARNINGS
#pragma warning(disable:4996)
#include <stdio.h>
//#include <windows.h>

int map[102][102], qx[10300], qy[10300], X[101];
char C[101];
int dx[4] = { 0,1,0,-1 }, dy[4] = { 1,0,-1,0 };

int main(void)
{
	int N, K, L, i, a, b, x = 1, y = 1, d = 0, t = 0, front = 0, idx = 0;
	//freopen("input.txt", "r", stdin);
	scanf("%d %d", &N, &K);
	for (i = 0; i < K; i++) { scanf("%d %d", &a, &b); map[a][b] = 2; }
	scanf("%d", &L);
	for (i = 0; i < L; i++) scanf("%d %c", &X[i], &C[i]);
	map[1][1] = qx[0] = qy[0] = 1;
	while (1) {
		t++;
		x += dx[d]; y += dy[d];
		if (x < 1 || y < 1 || x > N || y > N || map[x][y] == 1) break;
		if (map[x][y] == 0) { map[qx[front]][qy[front]] = 0; front++; }
		map[x][y] = 1; qx[t] = x; qy[t] = y;
		if (X[idx] == t) d = (d + (C[idx++] == 'D' ? 1 : 3)) % 4;
		//system("cls");
	}
	printf("%d", t);
	return 0;
}
