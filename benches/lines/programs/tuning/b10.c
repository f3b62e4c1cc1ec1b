#include <stdio.h>
#include <stdlib.h>

typedef struct Node
{
    int row;
    int col;
    struct Node *next;
} Node;

Node *head, *tail;
char field[101][101];

void add_head(int row, int col)
{
    Node *node = (Node *)malloc(sizeof(Node));
    node->row = row;
    node->col = col;
    node->next = NULL;
    if (head == NULL)
        tail = node;
    else
        head->next = node;
    head = node;
    field[row][col] = 'S';
}

void cut_tail(void)
{
    Node *old = tail;
    field[old->row][old->col] = 0;
    tail = old->next;
    free(old);
}

int main(void)
{
    int n, k, l, r, c;
    int next_time = 0, timer = 0, dir = 0;
    char next_dir = 0;

    scanf("%d %d", &n, &k);
    for (int i = 0; i < k; i++)
    {
        scanf("%d %d", &r, &c);
        field[r][c] = 'A';
    }
    scanf("%d", &l);
    scanf("%d %c", &next_time, &next_dir);
    add_head(1, 1);

    while (++timer)
    {
        r = head->row;
        c = head->col;
        if (dir == 0) c++;      // 오른쪽
        else if (dir == 1) r++; // 아래
        else if (dir == 2) c--; // 왼쪽
        else r--;               // 위

        if (r < 1 || r > n || c < 1 || c > n || field[r][c] == 'S')
            break;

        int ate = field[r][c] == 'A';
        add_head(r, c);
        if (!ate)
            cut_tail();

        if (timer == next_time)
        {
            if (next_dir == 'D')
                dir = (dir + 1) % 4;
            else
                dir = (dir - 1) % 4;
            if (--l > 0)
                scanf("%d %c", &next_time, &next_dir);
        }
    }

    printf("%d\n", timer);
    return 0;
}
