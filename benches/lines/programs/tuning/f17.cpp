#include <deque>
#include <iostream>
#include <string>
#include <unordered_map>
#include <vector>

enum Cell { EMPTY, APPLE, SNAKE };

int main()
{
    int n, appleCount, turnCount;
    std::cin >> n >> appleCount;

    std::vector<Cell> grid(n * n, EMPTY);
    for (int i = 0; i < appleCount; ++i) {
        int row, col;
        std::cin >> row >> col;
        grid[(row - 1) * n + (col - 1)] = APPLE;
    }

    std::unordered_map<int, std::string> schedule;
    std::cin >> turnCount;
    for (int i = 0; i < turnCount; ++i) {
        int when;
        std::string where;
        std::cin >> when >> where;
        schedule[when] = where;
    }

    const int offset[4][2] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    std::deque<int> body(1, 0);
    grid[0] = SNAKE;
    int heading = 1;
    int seconds = 0;

    while (++seconds) {
        int row = body.back() / n + offset[heading][0];
        int col = body.back() % n + offset[heading][1];
        if (row < 0 || col < 0 || row >= n || col >= n)
            break;

        int next = row * n + col;
        if (grid[next] == SNAKE) {
            break;
        } else if (grid[next] == APPLE) {
            grid[next] = EMPTY;
            body.push_back(next);
        } else {
            grid[next] = SNAKE;
            body.push_back(next);
            grid[body.front()] = EMPTY;
            body.pop_front();
        }

        auto it = schedule.find(seconds);
        if (it != schedule.end())
            heading = (heading + (it->second == "D" ? 1 : 3)) % 4;
    }

    std::cout << seconds << '\n';
    return 0;
}
