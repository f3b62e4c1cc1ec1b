#include <stdio.h>

int map[102][102];
int sx[110], sy[110];
int X[101];
char C[101];

int main(void)
{
	int n, k, l, i, a, b;
	int dx[4] = { 0, 1, 0, -1 };
	int dy[4] = { 1, 0, -1, 0 };
	int len = 1, dir = 0, cur = 0, sec = 0;

	scanf("%d %d", &n, &k);
	for (i = 0; i < k; i++)
	{
		scanf("%d %d", &a, &b);
		map[a][b] = 1;
	}
	scanf("%d", &l);
	for (i = 0; i < l; i++)
		scanf("%d %c", &X[i], &C[i]);

	sx[0] = sy[0] = 1;
	while (1)
	{
		int nx = sx[0] + dx[dir];
		int ny = sy[0] + dy[dir];
		int hit = 0;
		sec++;
		for (i = 0; i < len; i++)
			if (sx[i] == nx && sy[i] == ny) hit = 1;
		if (hit || nx < 1 || ny < 1 || nx > n || ny > n)
			break;

		if (map[nx][ny] == 1)
		{
			map[nx][ny] = 0;
			len++;
		}
		// 몸통 한 칸씩 이동
		for (i = 1; i < len; i++)
		{
			sx[i] = sx[i - 1];
			sy[i] = sy[i - 1];
		}
		sx[0] = nx;
		sy[0] = ny;

		if (cur < l && X[cur] == sec)
		{
			dir = (dir + (C[cur] == 'D' ? 1 : 3)) % 4;
			cur++;
		}
	}
	printf("%d\n", sec);
	return 0;
}
