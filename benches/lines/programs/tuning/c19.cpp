#include <bits/stdc++.h>
using namespace std;
using P = pair<int, int>;
int n, k, l;
set<P> ap, on;
list<P> b;
vector<pair<int, char>> v;
int go(int x, int y, int dx, int dy, int t, int i) {
  x += dx, y += dy;
  if (x < 1 || y < 1 || x > n || y > n || !on.insert({x, y}).second) return t;
  b.push_back({x, y});
  if (!ap.erase({x, y})) on.erase(b.front()), b.pop_front();
  if (i < l && v[i].first == t) {
    if (v[i].second == 'D') return go(x, y, -dy, dx, t + 1, i + 1);
    return go(x, y, dy, -dx, t + 1, i + 1);
  }
  return go(x, y, dx, dy, t + 1, i);
}
int main() {
  cin >> n >> k;
  while (k--) {
    int x, y; cin >> x >> y;
    ap.insert({x, y});
  }
  cin >> l;
  v.resize(l);
  for (auto &[a, c] : v) cin >> a >> c;
  on.insert({1, 1});
  b.push_back({1, 1});
  cout << go(1, 1, 1, 0, 1, 0);
}
