#include <algorithm>
#include <iostream>
#include <list>
#include <memory>
#include <optional>
#include <tuple>
#include <unordered_map>
#include <vector>

namespace boj {
enum class Turn : char { Left = 'L', Right = 'D' };
struct Point {
  int r{}, c{};
  bool operator==(const Point& o) const noexcept { return std::tie(r, c) == std::tie(o.r, o.c); }
  friend std::istream& operator>>(std::istream& is, Point& p) { return is >> p.r >> p.c; }
};

class Game final {
 public:
  explicit Game(std::istream& in) {
    std::size_t k;
    in >> n_ >> k;
    apples_.resize(k);
    for (auto& a : apples_) in >> a;
    for (in >> k; k; --k) {
      int x; char c;
      in >> x >> c;
      turns_.try_emplace(x, static_cast<Turn>(c));
    }
  }
  [[nodiscard]] std::optional<int> Step() {
    ++time_;
    const Point h{body_.front().r + v_.r, body_.front().c + v_.c};
    if (std::clamp(h.r, 1, n_) != h.r || std::clamp(h.c, 1, n_) != h.c) return time_;
    if (std::any_of(body_.cbegin(), body_.cend(), [&](auto&& p) { return p == h; })) return time_;
    body_.push_front(h);
    if (auto it = std::find(apples_.begin(), apples_.end(), h); it != apples_.end()) apples_.erase(it);
    else body_.pop_back();
    if (auto it = turns_.find(time_); it != turns_.end())
      v_ = it->second == Turn::Right ? Point{v_.c, -v_.r} : Point{-v_.c, v_.r};
    return std::nullopt;
  }

 private:
  int n_ = 0, time_ = 0;
  Point v_{0, 1};
  std::list<Point> body_{Point{1, 1}};
  std::vector<Point> apples_;
  std::unordered_map<int, Turn> turns_;
};
}  // namespace boj

auto main() -> int {
  std::cin.tie(nullptr)->sync_with_stdio(false);
  auto game = std::make_unique<boj::Game>(std::cin);
  std::optional<int> result;
  while (!(result = game->Step())) {}
  std::cout << *result << std::endl;
}
