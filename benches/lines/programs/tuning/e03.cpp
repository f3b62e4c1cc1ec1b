#include <iostream>
#include <deque>
#include <map>
using namespace std;

int N, K, L;
bool apple[101][101];
bool body[101][101];
map<int, char> info;

int main() {
    cin >> N >> K;
    while (K--) {
        int r, c;
        cin >> r >> c;
        apple[r][c] = true;
    }
    cin >> L;
    while (L--) {
        int x;
        cin >> x;
        cin >> info[x];
    }

    deque<pair<int, int>> dq;
    dq.push_front({1, 1});
    body[1][1] = true;
    int dir = 1; // 북 동 남 서
    int cnt = 0;
    while (true) {
        cnt++;
        auto [y, x] = dq.front();
        if (dir == 0) y--;
        else if (dir == 1) x++;
        else if (dir == 2) y++;
        else x--;

        if (y < 1 || y > N || x < 1 || x > N || body[y][x]) break;
        dq.push_front({y, x});
        body[y][x] = true;
        if (apple[y][x]) {
            apple[y][x] = false;
        } else {
            body[dq.back().first][dq.back().second] = false;
            dq.pop_back();
        }

        if (info.count(cnt)) {
            if (info[cnt] == 'D') dir = (dir + 1) % 4;
            else dir = (dir - 1) % 4;
        }
    }
    cout << cnt << endl;
    return 0;
}
