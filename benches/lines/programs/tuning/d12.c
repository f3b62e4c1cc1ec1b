#include <stdio.h>

typedef struct {
    int x, y;
} Point;

Point snake[110], apple[100];
int len = 1, n, k;

int eat(Point p) {
    for (int i = 0; i < k; i++) {
        if (apple[i].x == p.x && apple[i].y == p.y) {
            apple[i] = apple[--k];
            return 1;
        }
    }
    return 0;
}

int crash(Point p) {
    if (p.x < 1 || p.y < 1 || p.x > n || p.y > n) return 1;
    for (int i = 0; i < len; i++)
        if (snake[i].x == p.x && snake[i].y == p.y) return 1;
    return 0;
}

void move(Point p) {
    if (eat(p)) len++;
    for (int i = 1; i < len; i++)
        snake[i] = snake[i - 1];
    snake[0] = p;
}

int main(void) {
    int l, when[100], cur = 0, count = 0, angle = 0;
    char how[100][2];

    scanf("%d%d", &n, &k);
    for (int i = 0; i < k; i++) scanf("%d%d", &apple[i].y, &apple[i].x);
    scanf("%d", &l);
    for (int i = 0; i < l; i++) scanf("%d%s", &when[i], how[i]);

    snake[0].x = snake[0].y = 1;
    while (1) {
        Point p = snake[0];
        switch (angle) {
        case 0: p.x++; break;
        case 90: p.y++; break;
        case 180: p.x--; break;
        case 270: p.y--; break;
        }
        count++;
        if (crash(p)) break;
        move(p);
        if (cur < l && when[cur] == count) {
            angle = (angle + (how[cur][0] == 'D' ? 90 : 270)) % 360;
            cur++;
        }
    }
    printf("%d\n", count);
    return 0;
}
