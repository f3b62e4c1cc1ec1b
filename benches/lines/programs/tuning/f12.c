#include <stdio.h>

struct walker
{
  int row, col, dir, clock;
};

const int DR[4] = {0, 1, 0, -1};
const int DC[4] = {1, 0, -1, 0};
int field[128][128];
char command[11000];

/* 한 칸 가고 나서 방향 전환 */
void walk(struct walker *w)
{
  w->row += DR[w->dir];
  w->col += DC[w->dir];
  w->clock++;
  if (command[w->clock] == 'D')
    w->dir = (w->dir + 1) % 4;
  else if (command[w->clock] == 'L')
    w->dir = (w->dir + 3) % 4;
}

int main(void)
{
  int n, m, i, p, q;
  char ch;
  struct walker head = {1, 1, 0, 0};
  struct walker tail = {1, 1, 0, 0};

  scanf("%d", &n);
  for (i = 0; i <= n + 1; i++)
    field[0][i] = field[i][0] = field[n + 1][i] = field[i][n + 1] = -1;

  scanf("%d", &m);
  for (i = 0; i < m; i++)
  {
    scanf("%d %d", &p, &q);
    field[p][q] = 1;
  }
  scanf("%d", &m);
  for (i = 0; i < m; i++)
  {
    scanf("%d %c", &p, &ch);
    command[p] = ch;
  }

  field[1][1] = -1;
  while (1)
  {
    walk(&head);
    if (field[head.row][head.col] < 0)
      break;
    if (field[head.row][head.col] == 1)
    {
      field[head.row][head.col] = -1;
      tail.clock++;
      continue;
    }
    field[head.row][head.col] = -1;
    field[tail.row][tail.col] = 0;
    walk(&tail);
  }

  printf("%d\n", head.clock);
  return 0;
}
