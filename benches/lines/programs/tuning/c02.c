#include <stdio.h>
#include <stdlib.h>

typedef struct Node {
    int row, col;
    struct Node *next;
} Node;

typedef struct {
    Node *tail;
    Node *head;
} Snake;

enum { EMPTY, APPLE, BODY };
int field[102][102];
char command[10005];
const int DR[4] = {-1, 0, 1, 0};
const int DC[4] = {0, 1, 0, -1};

void push_head(Snake *s, int row, int col)
{
    Node *node = malloc(sizeof(Node));
    node->row = row;
    node->col = col;
    node->next = NULL;
    if (s->head == NULL)
        s->tail = node;
    else
        s->head->next = node;
    s->head = node;
    field[row][col] = BODY;
}

void pop_tail(Snake *s)
{
    Node *old = s->tail;
    s->tail = old->next;
    field[s->tail->row][s->tail->col] = EMPTY;
    free(old);
}

int play(int n)
{
    Snake s = {NULL, NULL};
    int dir = 1;
    push_head(&s, 1, 1);
    for (int sec = 1;; sec++) {
        int row = s.head->row + DR[dir];
        int col = s.head->col + DC[dir];
        if (row < 1 || row > n || col < 1 || col > n || field[row][col] == BODY)
            return sec;
        int ate = field[row][col] == APPLE;
        push_head(&s, row, col);
        if (!ate)
            pop_tail(&s);
        if (command[sec] == 'D')
            dir = (dir + 1) % 4;
        else if (command[sec] == 'L')
            dir = (dir + 3) % 4;
    }
}

int main(void)
{
    int n, k, l, a, b;
    char ch;
    scanf("%d %d", &n, &k);
    while (k--) {
        scanf("%d %d", &a, &b);
        field[a][b] = APPLE;
    }
    scanf("%d", &l);
    while (l--) {
        scanf("%d %c", &a, &ch);
        command[a] = ch;
    }
    printf("%d\n", play(n));
    return 0;
}
