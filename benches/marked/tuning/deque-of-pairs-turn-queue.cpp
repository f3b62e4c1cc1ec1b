// deque of pairs, queue of turns, x is the row
#include <cstdio>
#include <deque>
#include <iostream>
#include <queue>
using namespace std;

int N, K, L;
int MAP[100][100];
int dx[] = {0, 0, 1, -1};
int dy[] = {1, -1, 0, 0};

int Turn_Direction(int d, char c) {
    if (c == 'L') {
        if (d == 0) return 3;
        if (d == 1) return 2;
        if (d == 2) return 0;
        return 1;
    }
    if (d == 0) return 2;
    if (d == 1) return 3;
    if (d == 2) return 1;
    return 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    cin >> N >> K;
    for (int i = 0; i < K; i++) {
        int x, y;
        cin >> x >> y;
        MAP[x - 1][y - 1] = 1;
    }
    cin >> L;
    queue<pair<int, char>> Q;
    for (int i = 0; i < L; i++) {
        int t;
        char c;
        cin >> t >> c;
        Q.push({t, c});
    }
    deque<pair<int, int>> dq;
    dq.push_back(make_pair(0, 0));
    MAP[0][0] = 2;
    int Time = 0, d = 0;
    while (true) {
        Time++;
        int nx = dq.front().first + dx[d];
        int ny = dq.front().second + dy[d];
        //@ fprintf(stderr, "HEAD %d %d\n", nx + 1, ny + 1);
        if (nx < 0 || ny < 0 || nx >= N || ny >= N) break;
        if (MAP[nx][ny] == 2) break;
        if (MAP[nx][ny] == 0) {
            MAP[dq.back().first][dq.back().second] = 0;
            dq.pop_back();
        }
        MAP[nx][ny] = 2;
        dq.push_front(make_pair(nx, ny));
        if (!Q.empty() && Q.front().first == Time) {
            d = Turn_Direction(d, Q.front().second);
            Q.pop();
        }
    }
    cout << Time << "\n";
    return 0;
}
