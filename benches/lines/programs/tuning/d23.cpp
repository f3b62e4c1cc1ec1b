#include <iostream>
#include <vector>
#include <deque>
#include <string>
using namespace std;

class Game {
public:
    explicit Game(int n) : n_(n), grid_(n, string(n, ' ')) {
        body_.emplace_back(0, 0);
        grid_[0][0] = 'o';
    }

    void addApple(int r, int c) { grid_[r - 1][c - 1] = '@'; }
    void rotate(char c) { dir_ = (dir_ + (c == 'L' ? 3 : 1)) & 3; }
    int clock() const { return clock_; }

    bool tick() {
        static const int d[5] = {0, 1, 0, -1, 0};
        ++clock_;
        int r = body_.back().first + d[dir_];
        int c = body_.back().second + d[dir_ + 1];
        if (r < 0 || r >= n_ || c < 0 || c >= n_) return false;
        if (grid_[r][c] == 'o') return false;

        bool grow = grid_[r][c] == '@';
        grid_[r][c] = 'o';
        body_.emplace_back(r, c);
        if (!grow) {
            body_.pop_front();
            auto tail = body_.front();
            grid_[tail.first][tail.second] = ' ';
        }
        return true;
    }

private:
    int n_;
    int dir_ = 0;
    int clock_ = 0;
    vector<string> grid_;
    deque<pair<int, int>> body_;
};

int main() {
    int n, k, l;
    cin >> n >> k;
    Game game(n);
    for (int i = 0; i < k; i++) {
        int r, c;
        cin >> r >> c;
        game.addApple(r, c);
    }
    cin >> l;
    vector<int> xs(l);
    vector<char> cs(l);
    for (int i = 0; i < l; i++) cin >> xs[i] >> cs[i];

    int idx = 0;
    while (game.tick()) {
        if (idx < l && xs[idx] == game.clock()) game.rotate(cs[idx++]);
    }
    cout << game.clock() << endl;
}
