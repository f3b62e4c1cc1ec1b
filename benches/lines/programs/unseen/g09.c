#include <stdio.h>

int n;
int apple[101][101];
int hx[10300], hy[10300];
int dx = 1, dy = 0;

void turn_right(void)
{
	int tmp = dx;
	dx = -dy;
	dy = tmp;
}

void turn_left(void)
{
	dx = dy;
	dy = -dx;
}

int dead(int t, int len)
{
	int i;
	if (hx[t] < 1 || hx[t] > n || hy[t] < 1 || hy[t] > n)
		return 1;
	for (i = 1; i <= len; i++)
		if (hx[t - i] == hx[t] && hy[t - i] == hy[t])
			return 1;
	return 0;
}

int main(void)
{
	int k, left, when, x, y;
	int t = 0, len = 1;
	char how;

	scanf("%d %d", &n, &k);
	for (; k > 0; k--) {
		scanf("%d %d", &y, &x);
		apple[y][x] = 1;
	}
	scanf("%d", &left);
	scanf("%d %c", &when, &how);
	hx[0] = hy[0] = 1;

	for (;;) {
		t++;
		hx[t] = hx[t - 1] + dx;
		hy[t] = hy[t - 1] + dy;
		if (dead(t, len))
			break;
		len += apple[hy[t]][hx[t]];
		apple[hy[t]][hx[t]] = 0;
		if (t == when) {
			if (how == 'L')
				turn_left();
			else
				turn_right();
			if (--left > 0)
				scanf("%d %c", &when, &how);
		}
	}
	printf("%d\n", t);
	return 0;
}
