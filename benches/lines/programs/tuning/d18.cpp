#include <iostream>
#include <list>
#include <set>
#include <vector>
#include <algorithm>

enum Dir { UP, DOWN, LEFT, RIGHT };
using Pos = std::pair<int, int>;

Dir turnLeft(Dir d) {
  switch (d) {
    case UP: return LEFT;
    case DOWN: return LEFT;
    case LEFT: return DOWN;
    default: return UP;
  }
}

Dir turnRight(Dir d) {
  switch (d) {
    case UP: return RIGHT;
    case DOWN: return LEFT;
    case LEFT: return UP;
    default: return DOWN;
  }
}

int main() {
  const int dr[] = {-1, 1, 0, 0};
  const int dc[] = {0, 0, -1, 1};

  int n, k, l;
  std::cin >> n >> k;
  std::set<Pos> apples;
  for (int i = 0; i < k; ++i) {
    Pos p;
    std::cin >> p.first >> p.second;
    apples.insert(p);
  }
  std::cin >> l;
  std::vector<std::pair<int, char>> cmds(l);
  for (auto& cmd : cmds) std::cin >> cmd.first >> cmd.second;

  std::list<Pos> snake{Pos(1, 1)};
  auto it = cmds.begin();
  Dir d = RIGHT;
  int t = 0;
  for (;;) {
    ++t;
    Pos h(snake.front().first + dr[d], snake.front().second + dc[d]);
    if (h.first < 1 || h.first > n || h.second < 1 || h.second > n) break;
    if (std::find(snake.begin(), snake.end(), h) != snake.end()) break;
    snake.push_front(h);
    if (apples.erase(h) == 0) snake.pop_back();
    if (it != cmds.end() && it->first == t) {
      d = it->second == 'L' ? turnLeft(d) : turnRight(d);
      ++it;
    }
  }
  std::cout << t << std::endl;
  return 0;
}
