#include <stdio.h>
#include <ctype.h>
#include <math.h>
#include <limits.h>
#include <assert.h>
#define MAX(a, b) ({ typeof(a) _a = (a), _b = (b); _a > _b ? _a : _b; })
#define FOR(i, n) for (int i = 0; i < (n); ++i)
#define SIZE 256

struct point { short y, x; } queue[SIZE];
int board[102][102], when[102] = { [0 ... 101] = INT_MAX }, how[102];

int get(void) {
    int c, v = 0;
    while (isspace(c = getchar_unlocked()));
    switch (c) { case 'A' ... 'Z': return c; }
    for (; isdigit(c); c = getchar_unlocked()) v = v * 10 + c - '0';
    return v;
}

void put(int v) {
    if (v > 9) put(v / 10);
    putchar('0' + v % 10);
}

int main() {
    setbuf(stdout, NULL);
    int n = get(), k = get();
    FOR(i, k) { int y = get(), x = get(); board[y][x] = 1; }
    int l = get();
    assert(l <= 100);
    FOR(i, l) { when[i] = get(); how[i] = get(); }
    int head = 0, tail = 0, dy = 0, dx = 1, t = 0, i = 0;
    queue[0] = (struct point){1, 1};
    board[1][1] = -1;
    while (++t) {
        struct point h = { queue[head].y + dy, queue[head].x + dx };
        if (!h.y || !h.x || MAX(h.y, h.x) > n || board[h.y][h.x] < 0) goto END;
        if (!board[h.y][h.x]) { board[queue[tail].y][queue[tail].x] = 0; tail = (tail + 1) % SIZE; }
        board[h.y][h.x] = -1;
        queue[head = (head + 1) % SIZE] = h; // 원형 큐
        if (when[i] == t) { int s = how[i++] == 'D' ? 1 : -1, o = dy; dy = s * dx; dx = -s * o; }
    }
END:
    put(t);
    puts("");
}
