#include <stdio.h>

#define EMPTY 0
#define APPLE 1
#define BODY 2
#define MAX 100

struct cell { int kind, dir; };
struct pos { int y, x; };

static struct cell map[MAX][MAX];
static const int vy[4] = {0, 1, 0, -1};
static const int vx[4] = {1, 0, -1, 0};
static int N, L, when[MAX + 1];
static char what[MAX + 1][2];

static struct pos advance(struct pos p, int d)
{
    p.y += vy[d];
    p.x += vx[d];
    return p;
}

static int run(void)
{
    struct pos head = {0, 0}, tail = {0, 0};
    int d = 0, next = 0;

    map[0][0].kind = BODY;
    for (int t = 1; ; t++) {
        map[head.y][head.x].dir = d;
        head = advance(head, d);
        if (head.y < 0 || head.y >= N || head.x < 0 || head.x >= N)
            return t;

        int found = map[head.y][head.x].kind;
        if (found == BODY)
            return t;
        map[head.y][head.x].kind = BODY;

        if (found == EMPTY) {
            map[tail.y][tail.x].kind = EMPTY;
            tail = advance(tail, d);
        }
        if (when[next] == t) {
            d += what[next++][0] == 'L' ? 3 : 1;
            d %= 4;
        }
    }
}

int main(void)
{
    int K;
    scanf("%d %d", &N, &K);
    while (K--) {
        int y, x;
        scanf("%d %d", &y, &x);
        map[y - 1][x - 1].kind = APPLE;
    }
    scanf("%d", &L);
    for (int i = 0; i < L; i++)
        scanf("%d %1s", &when[i], what[i]);
    printf("%d\n", run());
    return 0;
}
