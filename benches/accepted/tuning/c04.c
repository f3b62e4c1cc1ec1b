#pragma GCC optimize("O3")
#include <unistd.h>
#include <stdint.h>

static char buf[1 << 16], *p = buf;
static uint8_t g[1 << 14], turn[10240];
static uint16_t q[10240];

static inline __attribute__((always_inline)) int readInt(void) {
    int v = 0;
    while (*p < '0') p++;
    while (*p >= '0') v = v * 10 + (*p++ & 15);
    return v;
}

int main(void) {
    ssize_t got, len = 0;
    while ((got = read(STDIN_FILENO, buf + len, sizeof(buf) - 1 - len)) > 0) len += got;
    unsigned n = readInt();
    for (int k = readInt(); k--;) { int r = readInt(); g[r << 7 | readInt()] = 2; }
    for (int l = readInt(); l--;) {
        int x = readInt();
        while (*p <= ' ') p++;
        turn[x] = *p++ == 'D' ? 1 : 3;
    }
    register int t = 0, tail = 0, d = 0;
    g[q[0] = 129] = 1;
    for (;;) {
        int h = q[t++] + (int[]){1, 128, -1, -128}[d];
        if (__builtin_expect((h >> 7) - 1u >= n || (h & 127) - 1u >= n || g[h] == 1, 0)) break;
        if (!g[h]) g[q[tail++]] = 0;
        g[q[t] = h] = 1;
        d = (d + turn[t]) & 0b11;
    }
    char out[8], *o = out + 8;
    do *--o = '0' + t % 10; while (t /= 10);
    write(1, o, out + 8 - o);
    _exit(0);
}
