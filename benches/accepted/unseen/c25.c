#include <stdio.h>
#include <string.h>
#include <ctype.h>
#include <time.h>
#include <assert.h>
#ifdef _WIN32
#include <conio.h>
#endif
#define FOR(i, n) for (int i = 0; i < (n); ++i)
#define SWAP(a, b) do { typeof(a) _t = a; a = b; b = _t; } while (0)

struct pos { int y, x; } body[128];

int next(void) {
    int c, v = 0;
    while (isspace(c = getchar()));
    if (isalpha(c)) return c;
    for (; isdigit(c); c = getchar()) v = v * 10 + c - '0';
    return v;
}

int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
    clock_t st = clock();
#endif
    setbuf(stdout, NULL);
    int n = next(), k = next();
    char apple[n + 1][n + 1];
    memset(apple, 0, sizeof(apple));
    FOR(i, k) { int y = next(); apple[y][next()] = 1; }
    int l = next(), when[l], how[l];
    assert(l <= 100);
    FOR(i, l) { when[i] = next(); how[i] = next(); }
    int len = 1, dy = 0, dx = 1, sec = 0, j = 0;
    body[0] = (struct pos){1, 1};
    for (;;) {
        struct pos h = {body[0].y + dy, body[0].x + dx};
        ++sec;
        if (h.y < 1 || h.x < 1 || h.y > n || h.x > n) goto END;
        FOR(i, len) if (!memcmp(&h, body + i, sizeof h)) goto END;
        memmove(body + 1, body, len * sizeof h);
        body[0] = h;
        len += apple[h.y][h.x];
        apple[h.y][h.x] = 0;
        if (j < l && when[j] == sec) {
            SWAP(dy, dx);
            if (how[j++] == 'D') dx = -dx; else dy = -dy;
        }
    }
END:;
    char s[16];
    sprintf(s, "%d", sec);
    puts(s);
#ifndef ONLINE_JUDGE
    printf("%ld ms\n", (long)(clock() - st));
#endif
}
