#include <bits/stdc++.h>
#define X first
#define Y second
#define rep(i, n) for (int i = 0; i < (n); ++i)
#define all(v) v.begin(), v.end()
using namespace std;
typedef pair<int, int> pii;

pii operator+(pii a, pii b) { return {a.X + b.X, a.Y + b.Y}; }

int main() {
    cin.tie(0)->sync_with_stdio(0);
    int n, k, l; cin >> n >> k;
    set<pii> ap;
    rep(i, k) { pii p; cin >> p.X >> p.Y; ap.insert(p); }
    cin >> l;
    map<int, char> op;
    rep(i, l) { int t; cin >> t; cin >> op[t]; }
    deque<pii> dq{{1, 1}};
    pii v{0, 1};
    for (int t = 1;; ++t) {
        pii h = dq[0] + v;
        if (min(h.X, h.Y) < 1 || max(h.X, h.Y) > n || count(all(dq), h))
            return cout << t, 0;
        dq.push_front(h);
        if (!ap.count(h)) dq.pop_back();
        if (op.count(t)) v = op[t] == 'D' ? pii(v.Y, -v.X) : pii(-v.Y, v.X);
    }
}
