#include <iostream>
#include <vector>
#include <deque>
using namespace std;

int n;
vector<vector<int>> board;
vector<pair<int, char>> info;
deque<pair<int, int>> dq;
int dr[4] = {0, 1, 0, -1};
int dc[4] = {1, 0, -1, 0};

// (r, c)에 머리가 있고 t초가 지난 상태
int dfs(int r, int c, int d, int t, int idx) {
    if (idx < (int)info.size() && info[idx].first == t) {
        d = info[idx].second == 'D' ? d + 1 : d - 1;
        if (d == 4) d = 0;
        if (d == -1) d = 3;
        idx++;
    }

    int nr = r + dr[d];
    int nc = c + dc[d];
    if (nr < 0 || nr >= n || nc < 0 || nc >= n) return t + 1;
    if (board[nr][nc] == 1) return t + 1;

    bool isApple = (board[nr][nc] == 4);
    board[nr][nc] = 1;
    dq.push_back({nr, nc});
    if (!isApple) {
        dq.pop_front();
        board[dq.front().first][dq.front().second] = 0;
    }
    return dfs(nr, nc, d, t + 1, idx);
}

int main() {
    ios_base::sync_with_stdio(0);
    cin.tie(0);

    int k, l;
    cin >> n >> k;
    board.assign(n, vector<int>(n, 0));
    while (k--) {
        int r, c;
        cin >> r >> c;
        board[r - 1][c - 1] = 4;
    }
    cin >> l;
    info.resize(l);
    for (auto &e : info) cin >> e.first >> e.second;

    board[0][0] = 1;
    dq.push_back({0, 0});
    cout << dfs(0, 0, 0, 0, 0) << "\n";
    return 0;
}
