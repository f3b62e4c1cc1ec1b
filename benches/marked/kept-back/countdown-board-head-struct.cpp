// each body cell holds its remaining life, a global head struct
#include <stdio.h>
#include <iostream>
#include <vector>
using namespace std;

struct Info {
    int y, x, dir, len;
} me;

int N;
vector<vector<int>> life;
char order[10240];
const int dy[] = {0, -1, 0, 1};
const int dx[] = {-1, 0, 1, 0};

void input() {
    int K, L, a, b;
    cin >> N >> K;
    life.assign(N, vector<int>(N, 0));
    while (K--) {
        cin >> a >> b;
        life[--a][--b] = -1;
    }
    cin >> L;
    while (L--) {
        cin >> a;
        cin >> order[a];
    }
}

void shrink() {
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            if (life[i][j] > 0)
                life[i][j]--;
}

int solve() {
    me = {0, 0, 2, 1};
    life[0][0] = 1;
    int t = 0;
    do {
        if (order[t] == 'D')
            me.dir = me.dir == 3 ? 0 : me.dir + 1;
        else if (order[t] == 'L')
            me.dir = me.dir == 0 ? 3 : me.dir - 1;
        t++;
        me.x += dx[me.dir];
        me.y += dy[me.dir];
        //@ fprintf(stderr, "HEAD %d %d\n", me.y + 1, me.x + 1);
        if (!(0 <= me.y && me.y < N && 0 <= me.x && me.x < N))
            return t;
        if (life[me.y][me.x] > 0)
            return t;
        if (life[me.y][me.x] == -1)
            me.len++;
        else
            shrink();
        life[me.y][me.x] = me.len;
    } while (true);
}

int main() {
    input();
    cout << solve() << '\n';
    return 0;
}
