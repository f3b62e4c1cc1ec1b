#include <bits/stdc++.h>
#define rep(i, n) for (int i = 0; i < (n); i++)
#define pb push_back
using namespace std;
typedef vector<int> vi;

int n, k, l;
int a[10005];
vi ts;
string cs;

int go(int t, int r, int c, int d, int lo, vi &path) {
    r += "1210"[d] - '1';
    c += "2101"[d] - '1';
    if (min(r, c) < 0 || max(r, c) >= n) return t;
    int id = r * n + c;
    if (find(path.begin() + lo, path.end(), id) != path.end()) return t;
    path.pb(id);
    if (a[id]) a[id] = 0;
    else lo++;
    rep(i, (int)ts.size()) if (ts[i] == t) d = (d + (cs[i] == 'D' ? 1 : 3)) % 4;
    return go(t + 1, r, c, d, lo, path);
}

int main() {
    cin >> n >> k;
    rep(i, k) {
        int r, c;
        cin >> r >> c;
        a[(r - 1) * n + c - 1] = 1;
    }
    cin >> l;
    rep(i, k) {
        int x = 0;
        char c = 0;
        cin >> x >> c;
        ts.pb(x);
        cs += c;
    }
    vi path(1, 0);
    cout << go(1, 0, 0, 0, 0, path) << endl;
}
