#include <stdio.h>

int apple[102][102];
int visit[102][102];
char cmd[10200];
int dr[4] = { 0, 1, 0, -1 };
int dc[4] = { 1, 0, -1, 0 };

int main(void)
{
	int n, k, l, i, j;
	int r = 1, c = 1, d = 0, len = 1, t;

	scanf("%d %d", &n, &k);
	for (i = 0; i < k; i++)
	{
		int a, b;
		scanf("%d %d", &a, &b);
		apple[a][b] = 1;
	}
	scanf("%d", &l);
	for (i = 0; i < l; i++)
	{
		int x;
		char ch;
		scanf("%d %c", &x, &ch);
		cmd[x] = ch;
	}

	// 머리가 지나간 시각
	for (i = 1; i <= n; i++)
		for (j = 1; j <= n; j++)
			visit[i][j] = -1000;
	visit[1][1] = 0;

	for (t = 1; ; t++)
	{
		r += dr[d];
		c += dc[d];
		if (r < 1 || r > n || c < 1 || c > n) break;
		if (t - visit[r][c] <= len + 1) break;
		visit[r][c] = t;
		if (apple[r][c])
		{
			apple[r][c] = 0;
			len++;
		}
		if (cmd[t] == 'D') d = (d + 1) % 4;
		else if (cmd[t] == 'L') d = (d + 3) % 4;
	}
	printf("%d\n", t);
	return 0;
}
