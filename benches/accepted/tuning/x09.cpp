#pragma GCC optimize("O3")
#pragma GCC target("avx2")
#include <stdio.h>
#include <string.h>
#include <math.h>
#define MAXN 102
#define rint register int

// STL 없이 구현 (삼성 B형 연습)
template <typename T, int CAP>
struct Queue {
    T a[CAP];
    int f = 0, r = 0;
    void push(T v) { a[r++ % CAP] = v; }
    T pop() { return a[f++ % CAP]; }
};
struct Pos { int y, x; };
Queue<Pos, 128> q;
unsigned __int128 apple[MAXN], body[MAXN];
char turn[10200];

inline int readInt() {
    int c, v = 0;
    while ((c = getchar()) < '0');
    for (; c >= '0'; c = getchar()) v = v * 10 + c - '0';
    return v;
}

int main() {
    setvbuf(stdout, NULL, _IONBF, 0);
    const __uint128_t ONE = 1;
    int n = readInt();
    for (rint k = readInt(); k; --k) { int y = readInt(), x = readInt(); apple[y] |= ONE << x; }
    for (rint l = readInt(); l; --l) { int x = readInt(); turn[x] = getchar(); }
    int y = 1, x = 1, d = 0, t = 0;
    q.push((Pos){1, 1});
    body[1] = 2;
    for (;;) {
        ++t;
        y += "1210"[d] - '1';
        x += "2101"[d] - '1';
        if (!y || !x || y > n || x > n || (body[y] >> x & 1)) break;
        body[y] |= ONE << x;
        q.push({.y = y, .x = x});
        if (apple[y] >> x & 1) apple[y] ^= ONE << x;
        else { Pos p = q.pop(); body[p.y] ^= ONE << p.x; }
        if (turn[t]) d = (d + (turn[t] == 'D' ? 1 : 3)) & 3;
    }
    return !printf("%d\n", t);
}
