#include <iostream>
#include <list>
#include <queue>
#include <vector>

enum Dir { UP, DOWN, LEFT, RIGHT };
enum class Cell { Empty, Apple, Snake };

struct Point {
    int r, c;
};

constexpr Point kStep[4] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
constexpr Dir kRight[4] = {RIGHT, LEFT, UP, DOWN};
constexpr Dir kLeft[4] = {RIGHT, LEFT, DOWN, UP};

class Game {
public:
    explicit Game(int n) : n_(n), grid_(n, std::vector<Cell>(n, Cell::Empty)) {
        body_.push_back({0, 0});
        grid_[0][0] = Cell::Snake;
    }

    void putApple(int r, int c) { grid_[r - 1][c - 1] = Cell::Apple; }
    void addTurn(int x, char c) { turns_.emplace(x, c); }

    int run() {
        int clock = 1;
        for (; step(); ++clock) {
            if (turns_.empty() || turns_.front().first != clock) continue;
            dir_ = turns_.front().second == 'L' ? kLeft[dir_] : kRight[dir_];
            turns_.pop();
        }
        return clock;
    }

private:
    bool step() {
        const Point p{body_.front().r + kStep[dir_].r, body_.front().c + kStep[dir_].c};
        if (p.r < 0 || p.r >= n_ || p.c < 0 || p.c >= n_) return false;
        Cell& target = grid_[p.r][p.c];
        if (target == Cell::Snake) return false;
        if (target == Cell::Empty) {
            grid_[body_.back().r][body_.back().c] = Cell::Empty;
            body_.pop_back();
        }
        target = Cell::Snake;
        body_.push_front(p);
        return true;
    }

    int n_;
    std::vector<std::vector<Cell>> grid_;
    std::list<Point> body_;
    std::queue<std::pair<int, char>> turns_;
    Dir dir_ = RIGHT;
};

int main() {
    int n, count;
    std::cin >> n >> count;
    Game game(n);
    for (int r, c; count-- > 0 && std::cin >> r >> c;) game.putApple(r, c);
    std::cin >> count;
    while (count-- > 0) {
        int x;
        char c;
        std::cin >> x >> c;
        game.addTurn(x, c);
    }
    std::cout << game.run() << '\n';
}
