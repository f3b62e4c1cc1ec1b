#include <cstdio>
#include <vector>
using namespace std;

int n, k, l, T, d, y = 1, x = 1, tl;
int a[103][103];
const int dy[] = {0, 1, 0, -1};
const int dx[] = {1, 0, -1, 0};
vector<pair<int, int>> trace;

bool go() {
  T++;
  y += dy[d], x += dx[d];
  if (y < 1 || y > n || x < 1 || x > n) return false;
  if (a[y][x] == 1) return false;
  if (a[y][x] == 0) {
    auto [ty, tx] = trace[tl++];
    a[ty][tx] = 0;
  }
  a[y][x] = 1;
  trace.emplace_back(y, x);
  return true;
}

int main() {
  scanf("%d %d", &n, &k);
  for (int i = 0, r, c; i < k; i++) {
    scanf("%d %d", &r, &c);
    a[r][c] = 2;
  }
  a[1][1] = 1;
  trace.emplace_back(1, 1);
  scanf("%d", &l);
  for (int i = 0; i < l; i++) {
    int t;
    char c;
    scanf("%d %c", &t, &c);
    while (T < t) {
      if (!go()) return !printf("%d\n", T);
    }
    d = (d + (c == 'D' ? 1 : 3)) % 4;
  }
  // 이후로는 직진
  int rest[] = {n - x, n - y, x - 1, y - 1};
  T += rest[d] + 1;
  printf("%d\n", T);
}
