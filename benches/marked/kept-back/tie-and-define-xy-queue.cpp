// X and Y macros, queue with tie, lambda for a move, last run through the lambda
#include <bits/stdc++.h>
#define X first
#define Y second
#define rep(i, n) for (int i = 0; i < (n); i++)
using namespace std;

int board[105][105];

int main() {
    cin.tie(0)->sync_with_stdio(0);
    int n, k, l;
    cin >> n >> k;
    rep(i, k) {
        int a, b;
        cin >> a >> b;
        board[a][b] = 4;
    }
    queue<pair<int, int>> q;
    q.emplace(1, 1);
    board[1][1] = 1;
    pair<int, int> d = {0, 1};
    int elapsed = 0;
    auto tick = [&]() {
        auto cur = q.back();
        cur = {cur.X + d.X, cur.Y + d.Y};
        //@ fprintf(stderr, "HEAD %d %d\n", cur.X, cur.Y);
        elapsed++;
        if (min(cur.X, cur.Y) < 1 || max(cur.X, cur.Y) > n || board[cur.X][cur.Y] == 1) {
            cout << elapsed << '\n';
            exit(0);
        }
        if (board[cur.X][cur.Y] != 4) {
            int a, b;
            tie(a, b) = q.front();
            q.pop();
            board[a][b] = 0;
        }
        board[cur.X][cur.Y] = 1;
        q.push(cur);
    };
    cin >> l;
    int before = 0;
    rep(i, l) {
        int t;
        string s;
        cin >> t >> s;
        rep(j, t - before) tick();
        before = t;
        swap(d.X, d.Y);
        if (s == "D") d.Y *= -1;
        else d.X *= -1;
    }
    while (1) tick();
}
