#include <stdio.h>

int sx[200], sy[200];
int len = 1;
int arr[105][105];
int T[105];
char C[105];

int main()
{
	int n, k, l;
	scanf("%d", &n);
	scanf("%d", &k);
	for (int i = 0; i < k; i++) {
		int a, b;
		scanf("%d %d", &a, &b);
		arr[a][b] = 1;
	}
	scanf("%d", &l);
	for (int i = 0; i < l; i++)
		scanf("%d %c", &T[i], &C[i]);

	int mx[4] = { 0,1,0,-1 };
	int my[4] = { 1,0,-1,0 };
	int d = 0, ans = 0;
	sx[0] = 1;
	sy[0] = 1;
	while (1) {
		ans++;
		int x = sx[0] + mx[d];
		int y = sy[0] + my[d];
		int flag = 0;
		if (x == 0 || y == 0 || x == n + 1 || y == n + 1) flag = 1;
		for (int i = 0; i < len; i++) {
			if (sx[i] == x && sy[i] == y) flag = 1;
		}
		if (flag == 1) break;

		if (arr[x][y] == 1) {
			arr[x][y] = 0;
			len++;
		}
		// 몸통 한칸씩 이동
		for (int i = 1; i < len; i++) {
			sx[i] = sx[i - 1];
			sy[i] = sy[i - 1];
		}
		sx[0] = x;
		sy[0] = y;

		for (int i = 0; i < l; i++) {
			if (T[i] == ans) {
				if (C[i] == 'L') d = d - 1;
				else d = d + 1;
				if (d == 4) d = 0;
				if (d == -1) d = 3;
			}
		}
	}
	printf("%d\n", ans);
}
