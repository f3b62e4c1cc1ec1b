#include <stdio.h>

typedef struct {
    int row, col;
    int dir;
    int steps;
} Walker;

int grid[128 * 128];
char order[10300];

int *cell(Walker *w)
{
    return &grid[(w->row & 127) * 128 + (w->col & 127)];
}

void walk(Walker *w)
{
    switch (w->dir) {
    case 0: w->col++; break;
    case 1: w->row++; break;
    case 2: w->col--; break;
    case 3: w->row--; break;
    }
    w->steps++;
}

void steer(Walker *w, int t)
{
    if (order[t] == 'D') w->dir = w->dir == 3 ? 0 : w->dir + 1;
    if (order[t] == 'L') w->dir = w->dir == 0 ? 3 : w->dir - 1;
}

int main()
{
    Walker head = {1, 1, 0, 0}, tail = {1, 1, 0, 0};
    int n, cnt, i;

    scanf("%d%d", &n, &cnt);
    for (i = 0; i < cnt; i++) {
        int r, c;
        scanf("%d%d", &r, &c);
        grid[r * 128 + c] = 7;
    }
    scanf("%d", &cnt);
    for (i = 0; i < cnt; i++) {
        int x;
        scanf("%d", &x);
        scanf(" %c", &order[x]);
    }

    *cell(&head) = 1;
    while (1) {
        walk(&head);
        if (head.row == 0 || head.col == 0 || head.row > n || head.col > n) break;
        if (*cell(&head) == 1) break;
        if (*cell(&head) != 7) {
            *cell(&tail) = 0;
            walk(&tail);
            steer(&tail, head.steps);
        }
        *cell(&head) = 1;
        steer(&head, head.steps);
    }
    printf("%d\n", head.steps);
    return 0;
}
