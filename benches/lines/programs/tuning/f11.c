#include <stdio.h>
#include <stdlib.h>

typedef struct Node {
    int x, y;
    struct Node *next;
} Node;

Node *head, *tail;
int apple[101][101];
int turn[10500];

void push(int x, int y) {
    Node *node = (Node *)malloc(sizeof(Node));
    node->x = x;
    node->y = y;
    node->next = NULL;
    if (head == NULL) tail = node;
    else head->next = node;
    head = node;
}

void pop() {
    Node *old = tail;
    tail = tail->next;
    free(old);
}

int contains(int x, int y) {
    for (Node *p = tail; p != NULL; p = p->next)
        if (p->x == x && p->y == y) return 1;
    return 0;
}

int play(int n) {
    int dx[] = {1, 0, -1, 0}; // 우 하 좌 상
    int dy[] = {0, 1, 0, -1};
    int d = 0, elapsed = 0;

    push(1, 1);
    while (1) {
        int x = head->x + dx[d];
        int y = head->y + dy[d];
        if (x < 1 || x > n || y < 1 || y > n) return elapsed + 1;
        if (contains(x, y)) return elapsed;

        push(x, y);
        if (apple[y][x]) apple[y][x] = 0;
        else pop();

        elapsed++;
        d = (d + turn[elapsed] + 4) % 4;
    }
}

int main() {
    int n, k, l, x, y, t;
    char c;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < k; i++) {
        scanf("%d %d", &x, &y);
        apple[y][x] = 1;
    }
    scanf("%d", &l);
    for (int i = 0; i < l; i++) {
        scanf("%d %c", &t, &c);
        turn[t] = c == 'D' ? 1 : -1;
    }
    printf("%d\n", play(n));
    return 0;
}
