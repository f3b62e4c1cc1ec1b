#include <iostream>
#include <iomanip>
#include <vector>
#include <deque>
#include <stack>
#include <stdexcept>
#include <utility>
#include <limits.h>
#include <math.h>
#include <time.h>
using namespace std;
#pragma region 디버그
const bool DEBUG_MODE = false;
void printBoard(const vector<vector<int>>& b) {
    for (auto& row : b) { for (int v : row) clog << setw(2) << v; clog << endl; }
}
#pragma endregion

int main() {
    int n, k, l;
    cin >> n >> k;
    vector board(n, vector<int>(n));
    for (int i = 0, r, c; i < k; i++) { cin >> r >> c; board[--r][--c] = 4; }
    cin >> l;
    vector<pair<int, char>> input(l);
    for (auto& [x, c] : input) cin >> x >> ws >> c;
    stack<pair<int, char>> st;
    for (auto it = input.rbegin(); it != input.rend(); ++it) st.push(*it);

    deque<int*> snake = {&board[0][0]};
    *snake[0] = 1;
    int r = 0, c = 0, dr = 0, dc = 1, 시간 = 0;
    try {
        while (true) {
            시간++;
            int& cell = board.at(r += dr).at(c += dc); // 벽이면 예외
            if (cell == 1) throw runtime_error("몸에 부딪힘");
            snake.push_front(&cell);
            if (exchange(cell, 1) != 4) { *snake.back() = 0; snake.pop_back(); }
            if (st.size() && st.top().first == 시간) {
                swap(dr, dc);
                (st.top().second == 'D' ? dc : dr) *= -1;
                st.pop();
            }
            if constexpr (DEBUG_MODE) printBoard(board);
        }
    } catch (const exception& e) {
        cout << 시간 << endl;
    }
}
