#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/tree_policy.hpp>
#include <ext/rope>
using namespace std;
using namespace __gnu_pbds;
typedef long long ll;
template <class T> using ordered_set = tree<T, null_type, less<T>, rb_tree_tag, tree_order_statistics_node_update>;
template <class T> bool chmax(T &a, T b) { return a < b ? a = b, 1 : 0; }
mt19937_64 rng(chrono::steady_clock::now().time_since_epoch().count());

int main() {
    cin.tie(0)->sync_with_stdio(0);
    cin.exceptions(cin.failbit);
    int n, k; cin >> n >> k;
    ordered_set<int> ap;
    gp_hash_table<int, int> last, turn;
    for (int r, c; k-- && cin >> r >> c;) ap.insert(r * 211 + c);
    cin >> k;
    while (k--) { int x; char c; cin >> x >> c; turn[x] = c == 'D' ? -1 : 1; }
    complex<int> p(1, 1), d(0, 1);
    int t = 0, len = 1;
    for (;;) {
        int id = p.real() * 211 + p.imag();
        auto [lo, hi] = minmax({p.real(), p.imag()});
        if (lo < 1 || hi > n || (last.find(id) != last.end() && t - last[id] <= len)) break;
        last[id] = t;
        len += ap.erase(id);
        if (turn.find(t) != turn.end()) d *= complex<int>(0, turn[t]);
        p += d, t++;
    }
    cout << t << "\n";
#ifndef ONLINE_JUDGE
    cerr << 1.0 * clock() / CLOCKS_PER_SEC << "s\n";
#endif
}
