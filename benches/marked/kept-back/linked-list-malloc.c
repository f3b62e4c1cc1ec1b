// linked list from tail to head with malloc, x is the row
#include <stdio.h>
#include <stdlib.h>

typedef struct Node {
    int x, y;
    struct Node *next;
} Node;

Node *head, *tail;
int N, K, L;
int food[101][101];
int when[101];
char how[101];
int way[4][2] = {{0, 1}, {-1, 0}, {0, -1}, {1, 0}};

int isDead(Node *p) {
    if (p->x <= 0 || p->x > N || p->y <= 0 || p->y > N)
        return 1;
    for (Node *cur = tail; cur != NULL; cur = cur->next) {
        if (cur->x == p->x && cur->y == p->y)
            return 1;
    }
    return 0;
}

int play() {
    int t = 0, w = 0, j = 0;
    while (++t) {
        Node *newNode = (Node *)malloc(sizeof(Node));
        newNode->next = NULL;
        newNode->x = head->x + way[w][0];
        newNode->y = head->y + way[w][1];
        //@ fprintf(stderr, "HEAD %d %d\n", newNode->x, newNode->y);
        if (isDead(newNode))
            break;
        head->next = newNode;
        head = newNode;
        if (food[head->x][head->y] == 1) {
            food[head->x][head->y] = 0;
        } else {
            Node *del = tail;
            tail = tail->next;
            free(del);
        }
        if (when[j] == t) {
            w = how[j] == 'L' ? (w + 1) % 4 : (w + 3) % 4;
            j++;
        }
    }
    return t;
}

int main() {
    int a, b;
    scanf("%d%d", &N, &K);
    while (K--) {
        scanf("%d%d", &a, &b);
        food[a][b] = 1;
    }
    scanf("%d", &L);
    for (int i = 0; i < L; i++)
        scanf("%d %c", when + i, how + i);
    head = (Node *)calloc(1, sizeof(Node));
    head->x = 1;
    head->y = 1;
    tail = head;
    printf("%d\n", play());
    return 0;
}
