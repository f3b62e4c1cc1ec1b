#include <stdio.h>
int b[110][110], qx[30000], qy[30000], h, tl;
int ax[4] = {0, 1, 0, -1}, ay[4] = {1, 0, -1, 0};
int X[105];
char C[105][2];
int main(void) {
  int n, k, l, i, x, y, d = 0, t = 0, dead = 0;
  scanf("%d %d", &n, &k);
  for (i = 1; i < n; i++)
    b[0][i] = b[i][0] = b[n + 1][i] = b[i][n + 1] = 1;
  for (i = 0; i < k; i++) {
    scanf("%d %d", &x, &y);
    b[x][y] = 2;
  }
  scanf("%d", &l);
  for (i = 0; i < l; i++) scanf("%d %s", &X[i], C[i]);
  X[l] = 10200;
  b[1][1] = qx[0] = qy[0] = 1;
  for (i = 0; i <= l; i++) {
    while (t < X[i]) {
      t++;
      x = qx[h] + ax[d];
      y = qy[h] + ay[d];
      dead = b[x][y] == 1;
      if (dead) break;
      if (b[x][y] == 0) {
        b[qx[tl]][qy[tl]] = 0;
        tl++;
      }
      b[x][y] = 1;
      qx[++h] = x;
      qy[h] = y;
    }
    d = C[i][0] == 'D' ? (d + 1) & 3 : (d + 3) & 3;
  }
  printf("%d\n", t);
  return 0;
}
