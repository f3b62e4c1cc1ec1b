#include <deque>
#include <iostream>
#include <utility>

enum Cell { EMPTY, APPLE, BODY };
static Cell board[102][102];
static int quarters[10001];

int main() {
    int n, apples, turns;
    std::cin >> n >> apples;
    for (int i = 0; i < apples; i++) {
        int row, col;
        std::cin >> row >> col;
        board[row][col] = APPLE;
    }
    std::cin >> turns;
    for (int i = 0; i < turns; i++) {
        int x;
        char letter;
        std::cin >> x >> letter;
        quarters[x] += letter == 'D' ? 1 : 3;
    }

    const int down[] = {0, 1, 0, -1}, right[] = {1, 0, -1, 0};
    std::deque<std::pair<int, int>> body{{1, 1}};
    board[1][1] = BODY;
    int second = 0, heading = 0;
    while (true) {
        second++;
        int row = body.back().first + down[heading], col = body.back().second + right[heading];
        if (row < 1 || row > n || col < 1 || col > n) break;
        if (board[row][col] == BODY) break;
        if (board[row][col] == EMPTY) {
            board[body.front().first][body.front().second] = EMPTY;
            body.pop_front();
        }
        board[row][col] = BODY;
        body.push_back({row, col});
        heading = (heading + quarters[second]) % 4;
    }
    std::cout << second << "\n";
}
