#include <cstdio>
#include <queue>
#include <utility>
using namespace std;

const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
int n, life[100][100];
bool has[100][100];
queue<pair<int, char> > turns;

void countDown() {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      if (life[i][j] > 0) life[i][j]--;
}

int solve(int r, int c, int d, int size, int t) {
  int nr = r + dr[d], nc = c + dc[d];
  if (nr < 0 || nr >= n || nc < 0 || nc >= n || life[nr][nc] > 0) return t;

  if (has[nr][nc]) {
    has[nr][nc] = false;
    size++;
  }
  countDown();
  life[nr][nc] = size;

  if (!turns.empty() && turns.front().first == t) {
    d = (d + (turns.front().second == 'L' ? -1 : 1) + 4) % 4;
    turns.pop();
  }
  return solve(nr, nc, d, size, t + 1);
}

int main() {
  int m;
  scanf("%d %d", &n, &m);
  for (int a, b; m > 0; m--) {
    scanf("%d %d", &a, &b);
    has[a - 1][b - 1] = true;
  }
  scanf("%d", &m);
  for (; m > 0; m--) {
    int x;
    char c;
    scanf("%d %c", &x, &c);
    turns.push({x, c});
  }
  life[0][0] = 1;
  printf("%d\n", solve(0, 0, 0, 1, 1));
  return 0;
}
