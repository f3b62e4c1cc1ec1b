#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct node {
    int y, x;
    struct node *next;
};

char pan[105][105];
struct node *meori, *kkori;

struct node *make(int y, int x) {
    struct node *p = malloc(sizeof(struct node));
    p->y = y;
    p->x = x;
    p->next = NULL;
    return p;
}

int main() {
    int N, K, L;
    int X[101];
    char C[101][3];

    memset(pan, '#', sizeof(pan));
    scanf("%d", &N);
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= N; j++)
            pan[i][j] = '.';
    scanf("%d", &K);
    while (K--) {
        int y, x;
        scanf("%d%d", &y, &x);
        pan[y][x] = 'A';
    }
    scanf("%d", &L);
    for (int i = 0; i < L; i++)
        scanf("%d%s", &X[i], C[i]);

    meori = kkori = make(1, 1);
    int bang = 1, idx = 0, cho;
    for (cho = 1;; cho++) {
        int y = meori->y + (bang == 2) - (bang == 0);
        int x = meori->x + (bang == 1) - (bang == 3);
        char what = pan[y][x];
        if (what == '#' || what == 'S') break;

        meori->next = make(y, x);
        meori = meori->next;
        pan[y][x] = 'S';
        if (what != 'A') {
            struct node *old = kkori;
            pan[old->y][old->x] = '.';
            kkori = old->next;
            free(old);
        }
        if (idx < L && X[idx] == cho) {
            bang = (bang + (C[idx][0] == 'D' ? 1 : 3)) & 3;
            idx++;
        }
    }
    printf("%d", cho);
    return 0;
}
