#include <stdio.h>
#include <stdlib.h>

typedef struct Node {
    int r, c;
    struct Node *next;
} Node;

Node *front = NULL, *rear = NULL;
int apple[102][102];

void enqueue(int r, int c)
{
    Node *p = (Node *)malloc(sizeof(Node));
    p->r = r;
    p->c = c;
    p->next = NULL;
    if (front == NULL)
        front = p;
    else
        rear->next = p;
    rear = p;
}

void dequeue(void)
{
    Node *p = front;
    front = front->next;
    free(p);
}

int contains(int r, int c)
{
    Node *p;
    for (p = front; p != NULL; p = p->next)
        if (p->r == r && p->c == c)
            return 1;
    return 0;
}

int main(void)
{
    int dr[4] = { -1, 0, 1, 0 }, dc[4] = { 0, 1, 0, -1 };
    int N, K, L, i, r, c, X[100];
    char C[100];
    int dir = 1, sec = 0, cur = 0;

    scanf("%d %d", &N, &K);
    for (i = 0; i < K; i++) {
        scanf("%d %d", &r, &c);
        apple[r][c] = 1;
    }
    scanf("%d", &L);
    for (i = 0; i < L; i++)
        scanf("%d %c", &X[i], &C[i]);

    enqueue(1, 1);
    while (1) {
        sec++;
        r = rear->r + dr[dir];
        c = rear->c + dc[dir];
        if (r < 1 || r > N || c < 1 || c > N)
            break;

        if (apple[r][c])
            apple[r][c] = 0;
        else
            dequeue();

        if (contains(r, c))
            break;
        enqueue(r, c);

        if (cur < L && X[cur] == sec) {
            dir = (C[cur] == 'D') ? (dir + 1) % 4 : (dir + 3) % 4;
            cur++;
        }
    }
    printf("%d\n", sec);
    return 0;
}
