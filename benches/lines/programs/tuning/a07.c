#include <stdio.h>

int apple[101][101];
int sx[200], sy[200];
int tt[101];
char tc[101];

int main(void)
{
	int n, k, l;
	int i, a, b;
	int len = 1, sec = 0, dir = 0, p = 0;
	int nx, ny, dead = 0;

	scanf("%d", &n);
	scanf("%d", &k);
	for (i = 0; i < k; i++)
	{
		scanf("%d %d", &a, &b);
		apple[a][b] = 1;
	}
	scanf("%d", &l);
	for (i = 0; i < l; i++)
	{
		scanf("%d %c", &tt[i], &tc[i]);
	}

	sx[0] = 1;
	sy[0] = 1;

	while (1)
	{
		sec++;
		nx = sx[0];
		ny = sy[0];
		if (dir == 0) ny++;
		else if (dir == 1) nx++;
		else if (dir == 2) ny--;
		else nx--;

		if (nx < 1 || ny < 1 || nx > n || ny > n)
			break;
		for (i = 0; i < len; i++)
		{
			if (sx[i] == nx && sy[i] == ny)
				dead = 1;
		}
		if (dead == 1)
			break;

		if (apple[nx][ny] == 1)
		{
			apple[nx][ny] = 0;
			len++;
		}
		// 몸통 한 칸씩 따라가기
		for (i = 1; i < len; i++)
		{
			sx[i] = sx[i - 1];
			sy[i] = sy[i - 1];
		}
		sx[0] = nx;
		sy[0] = ny;

		if (p < l && tt[p] == sec)
		{
			if (tc[p] == 'D') dir = (dir + 1) % 4;
			else dir = (dir + 3) % 4;
			p++;
		}
	}
	printf("%d\n", sec);
	return 0;
}
