// array of structs shifted each second, switch on the direction, x is the column
#include <stdio.h>

typedef struct {
    int x;
    int y;
} POS;
enum { UP, RIGHT, DOWN, LEFT };

POS snake[200];
int len = 1;
int apple[100][100];
int n;

int check(void) {
    if (snake[0].x < 0 || snake[0].x >= n || snake[0].y < 0 || snake[0].y >= n)
        return 1;
    for (int i = 1; i <= len; i++) {
        if (snake[i].x == snake[0].x && snake[i].y == snake[0].y)
            return 1;
    }
    return 0;
}

int main(void) {
    int k, l, a, b, next;
    int state = RIGHT, count = 0;
    char c;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < k; i++) {
        scanf("%d %d", &a, &b);
        apple[b - 1][a - 1] = 1;
    }
    scanf("%d", &l);
    scanf("%d %c", &next, &c);
    while (1) {
        for (int i = len; i > 0; i--)
            snake[i] = snake[i - 1];
        switch (state) {
        case UP:
            snake[0].y--;
            break;
        case RIGHT:
            snake[0].x++;
            break;
        case DOWN:
            snake[0].y++;
            break;
        case LEFT:
            snake[0].x--;
            break;
        }
        //@ fprintf(stderr, "HEAD %d %d\n", snake[0].y + 1, snake[0].x + 1);
        count++;
        if (check())
            break;
        if (apple[snake[0].x][snake[0].y]) {
            apple[snake[0].x][snake[0].y] = 0;
            len++;
        }
        if (count == next) {
            state = (state + (c == 'D' ? 1 : 3)) % 4;
            if (--l > 0)
                scanf("%d %c", &next, &c);
        }
    }
    printf("%d\n", count);
    return 0;
}
