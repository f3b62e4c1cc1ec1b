#include <iostream>
#include <deque>
#include <map>
using namespace std;

int N, K, L;
int board[101][101];
map<int, char> turnInfo;

pair<int, int> nextPos(pair<int, int> p, int dir) {
    if (dir == 0) p.second++;
    else if (dir == 1) p.first++;
    else if (dir == 3) p.first--;
    else p.second--;
    return p;
}

int rotateDir(int dir, char c) {
    if (c == 'D') return (dir + 1) % 4;
    return (dir - 1) % 4;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);

    cin >> N >> K;
    while (K--) {
        int r, c;
        cin >> r >> c;
        board[r][c] = 1;
    }
    cin >> L;
    while (L--) {
        int x;
        char c;
        cin >> x >> c;
        turnInfo[x] = c;
    }

    deque<pair<int, int>> dq;
    dq.push_back({1, 1});
    board[1][1] = 2;
    int dir = 0, ans = 0;
    while (true) {
        ans++;
        auto [r, c] = nextPos(dq.front(), dir);
        if (r < 1 || c < 1 || r > N || c > N || board[r][c] == 2) break;
        if (board[r][c] == 0) {
            board[dq.back().first][dq.back().second] = 0;
            dq.pop_back();
        }
        board[r][c] = 2;
        dq.push_front({r, c});
        if (turnInfo.count(ans)) dir = rotateDir(dir, turnInfo[ans]);
    }
    cout << ans << "\n";
}
