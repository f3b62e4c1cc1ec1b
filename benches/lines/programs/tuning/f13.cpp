#include <bits/stdc++.h>
using namespace std;
#define X first
#define Y second
typedef pair<int, int> pii;

int dx[] = {0, 1, 0, -1}, dy[] = {1, 0, -1, 0};

int main() {
    ios::sync_with_stdio(0); cin.tie(0);
    int n, k, l;
    cin >> n >> k;
    set<pii> ap, on{{1, 1}};
    while (k--) {
        int a, b; cin >> a >> b;
        ap.insert({a, b});
    }
    map<int, char> mp;
    cin >> l;
    while (l--) {
        int a; cin >> a;
        cin >> mp[a];
    }
    deque<pii> dq{{1, 1}};
    for (int t = 1, d = 0;; t++) {
        pii h = {dq[0].X + dx[d], dq[0].Y + dy[d]};
        if (h.X < 1 || h.Y < 1 || h.X > n || h.Y > n || !on.insert(h).Y) {
            cout << t;
            return 0;
        }
        dq.push_front(h);
        if (!ap.erase(h)) {
            on.erase(dq.back());
            dq.pop_back();
        }
        if (!mp.count(t)) continue;
        if (mp[t] == 'D') d = (d + 1) % 4;
        else d = abs(d - 1) % 4;
    }
}
