#include <bits/stdc++.h>
using namespace std;
#define fastio ios::sync_with_stdio(0), cin.tie(0), cout.tie(0)
#define X first
#define Y second
#define all(v) (v).begin(), (v).end()
#define rep(i, n) for (int i = 0; i < (n); i++)
#define int long long
#define endl '\n'
#ifdef LOCAL
#include "debug.h"
#else
#define dbg(...) 42
#endif
using pii = pair<int, int>;
const int MOD = 1e9 + 7;

void solve() {
    int n, k; cin >> n >> k;
    set<pii> ap;
    rep(i, k) { pii p; cin >> p.X >> p.Y; ap.insert(p); }
    map<int, char> mp; cin >> k;
    rep(i, k) { int x; cin >> x; cin >> mp[x]; }
    deque<pii> dq{{1, 1}};
    for (int t = 1, d = 0;; t++) {
        auto [x, y] = dq.back();
        x += "1210"[d] - '1', y += "2101"[d] - '1';
        dbg(x, y);
        if (x < 1 || y < 1 || x > n || y > n || count(all(dq), pii(x, y))) return void(cout << t << endl);
        dq.emplace_back(x, y);
        if (!ap.erase({x, y})) dq.pop_front();
        if (mp.count(t)) d = (d + (mp[t] == 'D' ? 1 : 3)) % 4;
    }
}

signed main() {
    fastio;
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
    freopen("output.txt", "w", stdout);
#endif
    int tc = 1; // cin >> tc;
    while (tc--) solve();
}
