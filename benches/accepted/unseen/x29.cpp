#include <algorithm>
#include <array>
#include <cassert>
#include <charconv>
#include <functional>
#include <iostream>
#include <iterator>
#include <numeric>
#include <set>
#include <string>
#include <string_view>
#include <thread>
#include <vector>
using std::array, std::string, std::vector;

static const auto fast = [] { std::ios::sync_with_stdio(false); return 0; }();

int toInt(std::string_view s) {
    int v = 0;
    std::from_chars(s.data(), s.data() + s.size(), v);
    return v;
}

int main() {
    const vector<string> tok{std::istream_iterator<string>(std::cin), std::istream_iterator<string>()};
    const int n = toInt(tok.at(0)), k = toInt(tok.at(1));
    assert(2 <= n && n <= 100);
    using P = array<int, 2>;
    std::set<P> apples;
    for (int i = 1; i <= k; ++i) apples.insert({toInt(tok[2 * i]), toInt(tok[2 * i + 1])});
    array<P, 4> dirs{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
    vector<P> path{P{1, 1}};
    int len = 1;
    std::function<int(size_t)> run = [&](size_t i) -> int {
        const int until = i < tok.size() ? toInt(tok[i]) : 1'000'000;
        while (int(std::size(path)) <= until) {
            P h;
            std::transform(dirs[0].begin(), dirs[0].end(), path.back().begin(), h.begin(), std::plus<>{});
            if (h[0] < 1 || h[1] < 1 || h[0] > n || h[1] > n || std::count(path.rbegin(), path.rbegin() + len, h))
                return path.size();
            path.push_back(h);
            len += apples.erase(h);
        }
        std::rotate(dirs.begin(), dirs.begin() + (tok[i + 1] == "D" ? 1 : 3), dirs.end());
        return run(i + 2);
    };
    std::cout << run(2 * k + 3) << '\n';
}
