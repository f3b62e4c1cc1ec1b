#include <bits/stdc++.h>
using namespace std;

const int dy[] = {-1, 0, 1, 0};
const int dx[] = {0, 1, 0, -1};
int n, k, l, ret, dir = 1;
bool a[104][104], visited[104][104];
queue<pair<int, int>> snake;
queue<pair<int, char>> ops;

bool go() {
    int ny = snake.back().first + dy[dir];
    int nx = snake.back().second + dx[dir];
    if (ny <= 0 || ny > n || nx <= 0 || nx > n || visited[ny][nx]) return false;
    visited[ny][nx] = 1;
    snake.push({ny, nx});
    if (a[ny][nx]) a[ny][nx] = 0;
    else {
        auto [y, x] = snake.front();
        visited[y][x] = 0;
        snake.pop();
    }
    return true;
}

int main() {
    cin >> n >> k;
    for (int i = 0, y, x; i < k; i++) {
        cin >> y >> x;
        a[y][x] = 1;
    }
    cin >> l;
    while (l--) {
        int t; char c;
        cin >> t >> c;
        ops.push({t, c});
    }

    snake.push({1, 1});
    visited[1][1] = 1;
    int target = 0;
    char cmd = 0;
    bool alive = true;
    while (alive) {
        if (ops.size()) {
            tie(target, cmd) = ops.front();
            ops.pop();
        }
        // 다음 회전까지 직진
        while (alive && ret < target) {
            ret++;
            alive = go();
        }
        dir = (dir + (cmd == 'D' ? 1 : 3)) % 4;
    }
    cout << ret << '\n';
    return 0;
}
