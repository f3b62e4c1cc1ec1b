#include <iostream>
#include <vector>
#include <deque>
#include <stdexcept>
using namespace std;

// 충돌하면 예외를 던진다
class Crash : public runtime_error {
public:
    int time;
    Crash(int t) : runtime_error("충돌"), time(t) {}
};

class Snake {
    vector<vector<int> > board;
    deque<pair<int, int> > body;
    int dr, dc;
public:
    int time;
    Snake(int n) : board(n, vector<int>(n, 0)), body(1, make_pair(0, 0)), dr(0), dc(1), time(0) { board[0][0] = 1; }
    virtual ~Snake() {}
    void putApple(int r, int c) { board[r - 1][c - 1] = 2; }
    void turn(char c) { int s = c == 'D' ? 1 : -1, o = dr; dr = s * dc; dc = -s * o; }
    void move() {
        time++;
        int r = body.back().first + dr, c = body.back().second + dc, n = board.size();
        if (r < 0 || c < 0 || r >= n || c >= n || board.at(r).at(c) == 1) throw Crash(time);
        if (board[r][c] == 0) { board[body[0].first][body[0].second] = 0; body.pop_front(); }
        board[r][c] = 1;
        body.push_back(make_pair(r, c));
    }
};

int main(int argc, char** argv) {
    ios_base::sync_with_stdio(false);
    cin.tie(NULL);
    int N, K, L;
    cin >> N >> K;
    Snake* snake = new Snake(N);
    for (int i = 0; i < K; i++) { int r, c; cin >> r >> c; snake->putApple(r, c); }
    cin >> L;
    try {
        for (int i = 0; i < L; i++) {
            int x; char c;
            cin >> x >> c;
            while (snake->time < x) snake->move();
            snake->turn(c);
        }
        while (true) snake->move();
    } catch (const Crash& e) {
        cout << e.time;
    }
    delete snake;
    return 0;
}
