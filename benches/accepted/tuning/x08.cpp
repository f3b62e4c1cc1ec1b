#include "bits/stdc++.h"
using namespace std;
using ll = long long;
using P = complex<int>;
mt19937 rng(chrono::steady_clock::now().time_since_epoch().count());
static const auto init = [] { ios::sync_with_stdio(false); cin.tie(nullptr); return 0; }();

signed main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
    freopen("output.txt", "w", stdout);
#endif
    cin.exceptions(cin.failbit);
    int n, k, l;
    cin >> n >> k;
    vector apple(n + 1, vector<bool>(n + 1));
    for (int a, b; k--;) cin >> a >> b, apple[a][b] = true;
    cin >> l;
    priority_queue<tuple<int, char>, vector<tuple<int, char>>, greater<>> pq;
    while (l--) { int x; char c; cin >> x >> c; pq.emplace(x, c); }
    pq.emplace(numeric_limits<int>::max(), 'D');
    deque<P> s{P(1, 1)};
    ll t = 0;
    function<ll(P)> go = [&](P d) -> ll {
        auto [until, c] = pq.top(); pq.pop();
        while (t < until) {
            ++t;
            P h = s.back() + d;
            if (min(h.real(), h.imag()) < 1 || max({h.real(), h.imag()}) > n || find(begin(s), end(s), h) != end(s)) return t;
            s.push_back(h);
            if (apple[h.real()][h.imag()]) apple[h.real()][h.imag()] = false;
            else s.pop_front();
        }
        return go(d * P(0, c == 'L' ? 1 : -1));
    };
    cout << go({0, 1}) << '\n';
}
