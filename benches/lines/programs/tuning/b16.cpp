#include <algorithm>
#include <iostream>
#include <unordered_map>
#include <vector>

class Game {
public:
    void input() {
        int k, l;
        std::cin >> n >> k;
        apple.assign(n * n, false);
        for (int i = 0; i < k; i++) {
            int r, c;
            std::cin >> r >> c;
            apple[(r - 1) * n + (c - 1)] = true;
        }
        std::cin >> l;
        for (int i = 0; i < l; i++) {
            int x;
            char c;
            std::cin >> x >> c;
            plan[x] = (c == 'D') ? 1 : 3;
        }
    }

    int run() {
        int seconds = 0;
        snake.push_back(0);
        while (true) {
            seconds++;
            rotate(seconds);
            if (!step()) break;
        }
        return seconds;
    }

private:
    int n = 0, heading = 0;
    std::vector<bool> apple;
    std::vector<int> snake; // 좌표를 r * n + c 로 압축
    std::unordered_map<int, int> plan;

    void rotate(int seconds) {
        auto it = plan.find(seconds);
        if (it != plan.end()) heading = (heading + it->second) % 4;
    }

    bool step() {
        static const int mv[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        int r = snake.back() / n + mv[heading][0];
        int c = snake.back() % n + mv[heading][1];
        if (r < 0 || r >= n || c < 0 || c >= n) return false;

        int id = r * n + c;
        if (std::find(snake.begin(), snake.end(), id) != snake.end()) return false;

        snake.push_back(id);
        if (apple[id]) apple[id] = false;
        else snake.erase(snake.begin());
        return true;
    }
};

int main() {
    Game game;
    game.input();
    std::cout << game.run() << std::endl;
    return 0;
}
