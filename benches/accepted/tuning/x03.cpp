#pragma GCC optimize("O3")
#pragma GCC optimize("Ofast,unroll-loops")
#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/tree_policy.hpp>
using namespace std;
using namespace __gnu_pbds;
#define int long long
#define fastio cin.tie(nullptr)->sync_with_stdio(false)
#define rep(i, a, b) for (int i = (a); i < (b); i++)
#define all(v) (v).begin(), (v).end()
#ifdef LOCAL
#define dbg(...) fprintf(stderr, __VA_ARGS__)
#else
#define dbg(...) 42
#endif
typedef pair<int, int> pii;
using i128 = __int128;
template <class T> using ordered_set = tree<T, null_type, less<T>, rb_tree_tag, tree_order_statistics_node_update>;
template <class... T> void in(T&... a) { (cin >> ... >> a); }

void solve() {
    int n, k; in(n, k);
    ordered_set<pii> apple;
    rep(i, 0, k) { int a, b; in(a, b); apple.insert({a, b}); }
    gp_hash_table<int, char> turn;
    in(k);
    rep(i, 0, k) { int x; in(x); in(turn[x]); }
    deque<pii> s{{1, 1}};
    int dr = 0, dc = 1;
    rep(t, 1, LLONG_MAX) {
        pii h{s[0].first + dr, s[0].second + dc};
        auto [lo, hi] = minmax(h.first, h.second);
        if (lo < 1 || hi > n || count(all(s), h)) return void(cout << t << "\n");
        s.push_front(h);
        if (!apple.erase(h)) s.pop_back();
        if (turn[t]) { swap(dr, dc); (turn[t] == 'D' ? dc : dr) *= -1; }
        dbg("%lld\n", t);
    }
}

int32_t main() {
    fastio;
    int tc = 1;
    while (tc--) solve();
}
