#include <iostream>
#include <queue>
#include <vector>

enum class Cell { Empty, Apple, Snake };

struct Coord
{
    int row, col;
};

class Game
{
public:
    explicit Game(int n) : grid_(n, std::vector<Cell>(n, Cell::Empty))
    {
        body_.push({0, 0});
    }

    void addApple(int row, int col) { at({row - 1, col - 1}) = Cell::Apple; }
    void addTurn(int second, char side) { turns_.push({second, side}); }

    int run()
    {
        for (int second = 1;; ++second)
        {
            Coord next = ahead();
            if (!inside(next) || at(next) == Cell::Snake)
                return second;
            Cell found = at(next);
            at(next) = Cell::Snake;
            body_.push(next);
            if (found == Cell::Apple)
                continue;
            at(body_.front()) = Cell::Empty;
            body_.pop();
            steer(second);
        }
    }

private:
    Cell& at(Coord p) { return grid_[p.row][p.col]; }

    bool inside(Coord p) const
    {
        int n = grid_.size();
        return 0 <= p.row && p.row < n && 0 <= p.col && p.col < n;
    }

    Coord ahead() const
    {
        static const Coord delta[4] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        return {body_.back().row + delta[dir_].row, body_.back().col + delta[dir_].col};
    }

    void steer(int second)
    {
        if (turns_.empty() || turns_.front().first != second)
            return;
        dir_ = (dir_ + (turns_.front().second == 'D' ? 1 : 3)) % 4;
        turns_.pop();
    }

    std::vector<std::vector<Cell>> grid_;
    std::queue<Coord> body_;
    std::queue<std::pair<int, char>> turns_;
    int dir_ = 0;
};

int main()
{
    int n, count;
    std::cin >> n >> count;
    Game game(n);
    for (int row, col; count-- && std::cin >> row >> col;)
        game.addApple(row, col);
    std::cin >> count;
    char side;
    for (int second; count-- && std::cin >> second >> side;)
        game.addTurn(second, side);
    std::cout << game.run() << '\n';
}
