#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#define MAX 101
#define QSIZE 100

typedef struct {
    int r, c;
} Pos;

Pos queue[QSIZE];
int front, rear;
int board[MAX][MAX];
char change[10200];

void enqueue(Pos p) {
    queue[rear] = p;
    rear = (rear + 1) % QSIZE;
    board[p.r][p.c] = 1;
}

void dequeue(void) {
    Pos p = queue[front];
    front = (front + 1) % QSIZE;
    board[p.r][p.c] = 0;
}

int main() {
    int N, K, L;
    scanf("%d", &N);
    scanf("%d", &K);
    while (K--) {
        int r, c;
        scanf("%d %d", &r, &c);
        board[r][c] = 2;
    }
    scanf("%d", &L);
    while (L--) {
        int x;
        char s[3];
        scanf("%d %s", &x, s);
        change[x] = s[0];
    }

    Pos step[4] = { {-1, 0}, {0, 1}, {1, 0}, {0, -1} };
    Pos head = { 1, 1 };
    int d = 1, t;
    enqueue(head);
    for (t = 1; ; t++) {
        head.r += step[d].r;
        head.c += step[d].c;
        if (head.r < 1 || head.r > N || head.c < 1 || head.c > N) break;
        int cell = board[head.r][head.c];
        if (cell == 1) break;
        enqueue(head);
        if (cell != 2) dequeue();
        if (change[t] == 'D') d = (d + 1) % 4;
        if (change[t] == 'L') d = (d + 3) % 4;
    }
    printf("%d", t);
    return 0;
}
