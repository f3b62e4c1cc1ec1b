#include <stdio.h>

int map[102][102]; // 0 빈칸, 1 사과, 2 뱀
int way[102][102];
char cmd[10001];
int dr[4] = { 0, 1, 0, -1 };
int dc[4] = { 1, 0, -1, 0 };

int main(void)
{
	int n, k, l, i;
	int hr = 1, hc = 1, tr = 1, tc = 1;
	int d = 0, t = 0;

	scanf("%d %d", &n, &k);
	for (i = 0; i < k; i++)
	{
		int r, c;
		scanf("%d %d", &r, &c);
		map[r][c] = 1;
	}
	scanf("%d", &l);
	for (i = 0; i < l; i++)
	{
		int x;
		char c;
		scanf("%d %c", &x, &c);
		cmd[x] = c;
	}

	map[1][1] = 2;
	while (1)
	{
		t++;
		way[hr][hc] = d;
		hr += dr[d];
		hc += dc[d];
		if (hr < 1 || hc < 1 || hr > n || hc > n || map[hr][hc] == 2)
			break;
		if (map[hr][hc] == 0)
		{
			map[tr][tc] = 0;
			tr += dr[way[tr][tc]];
			tc += dc[way[tr][tc]];
		}
		map[hr][hc] = 2;
		if (cmd[t] == 'D')
			d = (d + 1) % 4;
		else if (cmd[t] == 'L')
			d = (d + 3) % 4;
	}
	printf("%d\n", t);
	return 0;
}
