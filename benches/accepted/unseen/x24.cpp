#pragma GCC optimize("Ofast")
#pragma GCC optimize("unroll-loops")
#include <cstdio>
#include <bitset>
#include <cstdint>

namespace io {
    constexpr int SZ = 1 << 16;
    char buf[SZ], *p, *e;
    inline int gc() {
        if (p == e) e = (p = buf) + fread(buf, 1, SZ, stdin);
        return p == e ? EOF : *p++;
    }
    inline void read(char &c) { do c = gc(); while (c <= ' '); }
    inline void read(int &x) { char c; read(c); for (x = 0; c >= '0'; c = gc()) x = x * 10 + c - '0'; }
    template <class... T> void in(T &...a) { (read(a), ...); }
    void out(int x) { if (x > 9) out(x / 10); putchar_unlocked(x % 10 + '0'); }
}
std::bitset<16384> apple, body;
int16_t q[10300];
int8_t rot[10300];

int32_t main() {
    int n, k, a, b; char c;
    for (io::in(n, k); k--;) io::in(a, b), apple.set(a << 7 | b);
    for (io::in(k); k--;) io::in(a, c), rot[a] = c == 'D' ? 1 : -1;
    for (int i = 1; i <= n; i++) body[i] = body[i << 7] = body[(n + 1) << 7 | i] = body[i << 7 | (n + 1)] = true;
    static constexpr int D[]{1, 128, -1, -128};
    body.set(q[0] = 129);
    for (int t = 1, f = 0, d = 0;; d = (d + rot[t++]) & 3) {
        int h = q[t] = q[t - 1] + D[d];
        if (__builtin_expect(body.test(h), 0)) return io::out(t), 0;
        body.set(h);
        apple[h] ? apple.reset(h) : body.reset(q[f++]);
    }
}
