#include <stdio.h>
#include <stdlib.h>

typedef struct Node {
    int row, col;
    struct Node *next;
} Node;

Node *head, *tail;
int food[100][100];
int turn_time[100];
char turn_dir[100];

void add_head(int row, int col)
{
    Node *p = (Node *)malloc(sizeof(Node));
    p->row = row;
    p->col = col;
    p->next = NULL;
    if (head) head->next = p;
    else tail = p;
    head = p;
}

void cut_tail(void)
{
    Node *p = tail;
    tail = tail->next;
    free(p);
}

int on_body(int row, int col)
{
    for (Node *p = tail->next; p != NULL; p = p->next)
        if (p->row == row && p->col == col)
            return 1;
    return 0;
}

int main(void)
{
    int n, k, l, vr = 0, vc = 1, s = 0;

    scanf("%d %d", &n, &k);
    for (int i = 0; i < k; i++) {
        int a, b;
        scanf("%d %d", &a, &b);
        food[a - 1][b - 1] = 1;
    }
    scanf("%d", &l);
    for (int i = 0; i < l; i++)
        scanf("%d %c", turn_time + i, turn_dir + i);

    add_head(0, 0);
    while (++s) {
        int row = head->row + vr, col = head->col + vc;
        if (row < 0 || row >= n || col < 0 || col >= n || on_body(row, col))
            break;
        add_head(row, col);
        if (food[row][col]) food[row][col] = 0;
        else cut_tail();

        for (int i = 0; i < k; i++) {
            if (turn_time[i] != s) continue;
            int sign = turn_dir[i] == 'D' ? 1 : -1;
            int old = vr;
            vr = sign * vc;
            vc = -sign * old;
        }
    }
    printf("%d\n", s);
    return 0;
}
