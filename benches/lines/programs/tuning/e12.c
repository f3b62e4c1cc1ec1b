#include <stdio.h>

int N, K, L;
int last[100][100]; /* 머리가 지나간 시각 */
char food[100][100];
struct { int x; char c; } plan[100];

int play(void) {
  int r = 0, c = 0, vr = 0, vc = 1;
  int length = 1, p = 0, now = 0, tmp;

  for (;;) {
    ++now;
    r += vr;
    c += vc;
    if (r < 0 || r >= N || c < 0 || c >= N) return now;
    if (last[r][c] > 0 && now - last[r][c] <= length) return now;
    last[r][c] = now;
    if (food[r][c]) {
      food[r][c] = 0;
      ++length;
    }
    if (p < L && plan[p].x == now) {
      tmp = vr;
      if (plan[p].c == 'D') {
        vr = vc;
        vc = -tmp;
      } else {
        vr = -vc;
        vc = tmp;
      }
      ++p;
    }
  }
}

int main(void) {
  int i, a, b;
  scanf("%d %d", &N, &K);
  for (i = 0; i < K; ++i) {
    scanf("%d %d", &a, &b);
    food[a - 1][b - 1] = 1;
  }
  scanf("%d", &L);
  for (i = 0; i < L; ++i) scanf("%d %c", &plan[i].x, &plan[i].c);
  printf("%d\n", play());
  return 0;
}
