#include <bits/stdc++.h>
#include <unistd.h>
#include <sys/stat.h>
using namespace std;
#define pb push_back
#define sz(x) ((int)(x).size())
#define all(x) begin(x), end(x)

int main() {
    vector<string> tok{istream_iterator<string>(cin), istream_iterator<string>()};
    auto nxt = [&tok, i = 0]() mutable { return tok[i++]; };
    const int n = stoi(nxt()), k = stoi(nxt());
    int last[n + 2][n + 2]; // 마지막으로 머리가 지나간 시각
    for (int i = 0; i < n + 2; i++) fill_n(last[i], n + 2, -1e9);
    multiset<array<int, 2>> apples;
    for (int i = 0; i < k; i++) apples.insert(array<int, 2>{stoi(nxt()), stoi(nxt())});
    vector<int> when(stoi(nxt())), dir{0};
    for (auto& x : when) x = stoi(nxt()), dir.pb(nxt() == "D" ? 1 : 3);
    partial_sum(all(dir), dir.begin());
    int r = 1, c = 1, len = 1, t = 0;
    last[1][1] = 0;
    constexpr pair<int, int> D[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    do {
        t++;
        const auto& [dr, dc] = D[dir[lower_bound(all(when), t) - when.begin()] % size(D)];
        r += dr, c += dc;
        if (__builtin_expect(r % (n + 1) == 0 || c % (n + 1) == 0, 0)) break;
        if (t - exchange(last[r][c], t) <= len) break;
        len += apples.erase({r, c});
    } while (true);
    cout << fixed << setprecision(0) << t << endl;
    exit(0);
}
