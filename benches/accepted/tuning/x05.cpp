#include <cstdio>
#include <cstdlib>
#include <bitset>
#include <charconv>
#include <type_traits>

namespace fio {
constexpr int SZ = 1 << 16;
char buf[SZ], *p1 = buf, *p2 = buf;
inline int gc() { return p1 == p2 && (p2 = (p1 = buf) + fread(buf, 1, SZ, stdin), p1 == p2) ? EOF : *p1++; }
template <typename T> inline T get() {
    int c = gc();
    while (c != EOF && c <= ' ') c = gc();
    if constexpr (std::is_same_v<T, char>) return c;
    else {
        T v = 0;
        for (; c >= '0'; c = gc()) v = (v << 3) + (v << 1) + (c ^ 48);
        return v;
    }
}
[[noreturn]] void finish(int v) {
    char out[16];
    auto [end, ec] = std::to_chars(out, out + 16, v);
    fwrite(out, 1, end - out, stdout);
    std::exit(0);
}
}
using fio::get;
std::bitset<128 * 128> apple, body;
short hist[10'200], turn[10'200];

int main() {
    const int n = get<int>(), step[]{1, 128, -1, -128};
    for (int k = get<int>(); k--;) { int r = get<int>(); apple.set(r << 7 | get<int>()); }
    for (int l = get<int>(); l--;) { int x = get<int>(); turn[x] = get<char>() == 'D' ? 1 : 3; }
    body[hist[0] = 129] = true;
    for (int t = 1, tail = 0, d = 0;; d = (d + turn[t++]) & 3) {
        int h = hist[t] = hist[t - 1] + step[d];
        auto [r, c] = (div_t){h / 128, h % 128};
        if (!r || !c || r > n || c > n || body.test(h)) fio::finish(t);
        body.set(h);
        apple[h] ? apple.reset(h) : body.reset(hist[tail++]);
    }
}
