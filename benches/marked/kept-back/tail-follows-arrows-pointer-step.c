// the board stores arrows that the tail follows, step() takes pointers
#include <stdio.h>
#define APPLE 9

int board[105][105];
int turn[10500];

void step(int *r, int *c, int d) {
    if (d == 1)
        (*c)++;
    else if (d == 2)
        (*r)++;
    else if (d == 3)
        (*c)--;
    else
        (*r)--;
}

int main() {
    int N, K, L;
    scanf("%d", &N);
    scanf("%d", &K);
    for (int i = 0; i < K; i++) {
        int r, c;
        scanf("%d %d", &r, &c);
        board[r][c] = APPLE;
    }
    scanf("%d", &L);
    for (int i = 0; i < L; i++) {
        int x;
        char ch;
        scanf("%d %c", &x, &ch);
        turn[x] = ch == 'D' ? 1 : -1;
    }
    int hr = 1, hc = 1;
    int tr = 1, tc = 1;
    int d = 1, sec = 0;
    for (;;) {
        board[hr][hc] = d;
        step(&hr, &hc, d);
        //@ fprintf(stderr, "HEAD %d %d\n", hr, hc);
        sec++;
        if (hr == 0 || hc == 0 || hr == N + 1 || hc == N + 1)
            break;
        if (board[hr][hc] >= 1 && board[hr][hc] <= 4)
            break;
        if (board[hr][hc] != APPLE) {
            int old = board[tr][tc];
            board[tr][tc] = 0;
            step(&tr, &tc, old);
        }
        d += turn[sec];
        if (d == 5)
            d = 1;
        if (d == 0)
            d = 4;
    }
    printf("%d\n", sec);
    return 0;
}
