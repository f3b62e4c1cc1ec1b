#include <iostream>
#include <cstdio>
#include <cstring>
#include <cinttypes>
#include <queue>
#include <unordered_set>
#include <valarray>
#include <filesystem>
#include <unistd.h>
using namespace std;
using i64 = int64_t;

struct Event {
    i64 at; char dir;
    bool operator<(const Event& o) const { return at > o.at; }
};
struct PairHash {
    size_t operator()(const pair<int, int>& p) const { return hash<int>()(p.first * 131 + p.second); }
};
template <typename T = int> T get_value() { T v; cin >> v; return v; }

void setIO(const char* name = "") {
    if (strlen(name) && access(name, R_OK) == 0) freopen(name, "r", stdin);
}

int main() {
    setIO("3190.in");
    const int n = get_value();
    unordered_set<pair<int, int>, PairHash> apple, body{{1, 1}};
    for (int k = get_value(); k; k--) { int r = get_value(), c = get_value(); apple.emplace(r, c); }
    priority_queue<Event> pq;
    for (int l = get_value(); l; l--) pq.push(Event{get_value<i64>(), get_value<char>()});
    queue<pair<int, int>> q;
    q.emplace(1, 1);
    valarray<int> pos{1, 1}, v{0, 1};
    i64 t = 1;
    for (;; ++t) {
        pos += v;
        pair cur{pos[0], pos[1]};
        if (pos.min() < 1 || pos.max() > n || !body.insert(cur).second) break;
        q.push(cur);
        if (apple.extract(cur).empty()) body.erase(q.front()), q.pop();
        while (!pq.empty() && pq.top().at == t) {
            v = v.cshift(1);
            v[pq.top().dir == 'D'] *= -1;
            pq.pop();
        }
    }
    printf("%" PRId64 "\n", t);
}
