#include <stdio.h>
#define M 100
int q[M], f, e;
char g[10000], s[10101];
int main()
{
	int n, k, r, c, t, d = 0;
	char z[4];
	for (scanf("%d%d", &n, &k); k; k--) {
		scanf("%d%d", &r, &c);
		g[(r - 1) * n + c - 1] = 'A';
	}
	for (scanf("%d", &k); k; k--) {
		scanf("%d%s", &t, z);
		s[t] = *z == 'D' ? 1 : 3;
	}
	r = c = 0;
	g[0] = 'S';
	for (t = 1;; t++) {
		r += (d == 1) - (d == 3);
		c += (d == 0) - (d == 2);
		if (r < 0 || c < 0 || r == n || c == n) break;
		int h = r * n + c;
		if (g[h] == 'S') break;
		e = (e + 1) % M;
		q[e] = h;
		if (g[h] != 'A') {
			g[q[f]] = 0;
			f = (f + 1) % M;
		}
		g[h] = 'S';
		d = (d + s[t]) % 4;
	}
	printf("%d\n", t);
	return 0;
}
