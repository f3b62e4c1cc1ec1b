#include <bits/stdc++.h>
using namespace std;

#define EMPTY 0
#define APPLE 1
#define SNAKE 2

int n, k, l;
int board[105][105];
int turnTime[105];
char turnDir[105];
int dy[] = {0, -1, 0, 1};
int dx[] = {1, 0, -1, 0};
queue<int> bodyY, bodyX;

void input() {
    cin >> n >> k;
    for (int i = 0; i < k; i++) {
        int y, x;
        cin >> y >> x;
        board[y][x] = APPLE;
    }
    cin >> l;
    for (int i = 0; i < l; i++) {
        cin >> turnTime[i] >> turnDir[i];
    }
}

int play(int y, int x, int dir, int t, int idx) {
    if (idx < l && turnTime[idx] == t) {
        if (turnDir[idx] == 'L') dir++;
        else dir--;
        if (dir == 4) dir = 0;
        if (dir == -1) dir = 3;
        idx++;
    }

    int ny = y + dy[dir];
    int nx = x + dx[dir];
    if (ny <= 0 || nx <= 0 || ny > n || nx > n) return t + 1;
    if (board[ny][nx] == SNAKE) return t + 1;

    // 머리 이동
    bodyY.push(ny);
    bodyX.push(nx);
    board[ny][nx] = SNAKE;

    // 꼬리 이동
    if (board[ny][nx] != APPLE) {
        board[bodyY.front()][bodyX.front()] = EMPTY;
        bodyY.pop();
        bodyX.pop();
    }
    return play(ny, nx, dir, t + 1, idx);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    input();
    board[1][1] = SNAKE;
    bodyY.push(1);
    bodyX.push(1);
    cout << play(1, 1, 0, 0, 0) << '\n';
    return 0;
}
