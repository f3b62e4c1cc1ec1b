#include <cstdio>
#include <list>
#include <vector>

enum class Tile { Empty, Apple, Snake, Wall };

struct Point {
    int row, col;
};

class Game {
public:
    explicit Game(int n) : grid_(n + 2, std::vector<Tile>(n + 2, Tile::Wall)) {
        for (int r = 1; r <= n; ++r)
            for (int c = 1; c <= n; ++c)
                grid_[r][c] = Tile::Empty;
        body_.push_front({1, 1});
    }

    void putApple(Point p) { at(p) = Tile::Apple; }

    void turn(char c) { heading_ = (heading_ + (c == 'D' ? 1 : 3)) % 4; }

    bool tick() {
        Point p = body_.front();
        switch (heading_) {
            case 0: ++p.col; break;
            case 1: ++p.row; break;
            case 2: --p.col; break;
            case 3: --p.row; break;
        }
        const Tile tile = at(p);
        if (tile == Tile::Wall || tile == Tile::Snake) return false;
        at(p) = Tile::Snake;
        body_.push_front(p);
        if (tile == Tile::Empty) {
            at(body_.back()) = Tile::Empty;
            body_.pop_back();
        }
        return true;
    }

private:
    Tile& at(Point p) { return grid_[p.row][p.col]; }

    std::vector<std::vector<Tile>> grid_;
    std::list<Point> body_;
    int heading_ = 0;
};

int main() {
    int n, k, l;
    std::scanf("%d %d", &n, &k);
    Game game(n);
    while (k--) {
        Point p;
        std::scanf("%d %d", &p.row, &p.col);
        game.putApple(p);
    }
    std::scanf("%d", &l);
    std::vector<int> times(l);
    std::vector<char> sides(l);
    for (int i = 0; i < l; ++i) std::scanf("%d %c", &times[i], &sides[i]);

    int second = 1, idx = 0;
    for (; game.tick(); ++second) {
        if (idx < l && times[idx] == second) game.turn(sides[idx++]);
    }
    std::printf("%d\n", second);
}
