#include <array>
#include <cstddef>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string_view>
#include <tuple>

namespace boj {
enum class Turn : char { Left = 'L', Right = 'D' };

struct Point {
    int r{}, c{};
    constexpr Point operator+(const Point& o) const noexcept { return {r + o.r, c + o.c}; }
    bool operator<(const Point& o) const { return std::tie(r, c) < std::tie(o.r, o.c); }
    friend std::istream& operator>>(std::istream& is, Point& p) { return is >> p.r >> p.c; }
};

class Game final {
public:
    explicit Game(std::istream& is) {
        std::size_t count;
        is >> n_ >> count;
        for (Point p; count-- && is >> p;) apples_.insert(p);
        is >> count;
        int x;
        for (char c; count-- && is >> x >> c;) turns_.try_emplace(x, static_cast<Turn>(c));
    }
    [[nodiscard]] std::optional<int> step() {
        ++time_;
        const Point h = body_.back() + kDelta[dir_];
        if (h.r < 1 || h.c < 1 || h.r > n_ || h.c > n_ || !taken_.insert(h).second) return time_;
        body_.push_back(h);
        if (apples_.extract(h).empty()) { taken_.erase(body_.front()); body_.pop_front(); }
        if (auto it = turns_.find(time_); it != turns_.end()) dir_ = (dir_ + (it->second == Turn::Right ? 1 : 3)) % 4;
        return std::nullopt;
    }
private:
    static inline constexpr std::array<Point, 4> kDelta{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
    int n_ = 0, time_ = 0, dir_ = 0;
    std::list<Point> body_{Point{1, 1}};
    std::set<Point> apples_, taken_{Point{1, 1}};
    std::map<int, Turn> turns_;
};
}  // namespace boj

auto main() -> int {
    auto game = std::make_unique<boj::Game>(std::cin);
    std::optional<int> result;
    while (!(result = game->step()));
    std::cout << result.value() << std::endl;
}
