#pragma GCC optimize("O3")
#include <unistd.h>
#include <stdint.h>

static char buf[1 << 14], *p = buf;
static uint8_t g[128 * 128], rot[10300];
static uint16_t q[256];

static inline int ri(void) {
    int v = 0;
    while (*p < '0') p++;
    while (*p >= '0') v = v * 10 + (*p++ & 15);
    return v;
}

int main() {
    ssize_t got, len = 0;
    while ((got = read(0, buf + len, sizeof buf - 1 - len)) > 0) len += got;
    int n = ri();
    for (int i = 0; i <= n + 1; i++) g[i] = g[i << 7] = g[(n + 1) << 7 | i] = g[i << 7 | (n + 1)] = 1;
    for (int k = ri(); k--;) { int r = ri(); g[r << 7 | ri()] = 2; }
    for (int l = ri(); l--;) { int x = ri(); while (*p < 'A') p++; rot[x] = *p++ == 'D' ? 1 : 3; }
    const int step[] = {1, 128, -1, -128};
    register int t = 1, h = 129, d = 0;
    uint8_t f = 0;
    for (g[q[0] = h] = 1; g[h += step[d & 3]] != 1; d += rot[t++]) {
        if (!g[h]) g[q[f++]] = 0;
        g[q[t & 255] = h] = 1;
    }
    char o[8], *e = o + 8;
    do *--e = t % 10 + '0'; while (t /= 10);
    write(STDOUT_FILENO, e, o + 8 - e);
    _exit(0);
}
