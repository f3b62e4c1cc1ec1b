#include <cstdio>
#include <vector>
using namespace std;

struct Point {
    int y, x;
};

int n, k, l;
int arr[102][102];
char cmd[10202];
const int dy[4] = {0, 1, 0, -1};
const int dx[4] = {1, 0, -1, 0};

bool inRange(Point p) {
    return p.y >= 0 && p.y <= n && p.x >= 0 && p.x <= n;
}

int main() {
    scanf("%d %d", &n, &k);
    for (int i = 0; i < k; ++i) {
        int y, x;
        scanf("%d %d", &x, &y);
        arr[y][x] = 1;
    }
    scanf("%d", &l);
    for (int i = 0; i < l; ++i) {
        int t;
        char c;
        scanf("%d %c", &t, &c);
        cmd[t] = c;
    }

    // 머리가 지나간 경로를 전부 저장하고 꼬리 인덱스만 옮긴다
    vector<Point> path;
    path.push_back({1, 1});
    arr[1][1] = -1;
    int tailIdx = 0, dir = 0;

    while (true) {
        Point next = {path.back().y + dy[dir], path.back().x + dx[dir]};
        if (!inRange(next) || arr[next.y][next.x] == -1) break;

        if (arr[next.y][next.x] == 0) {
            Point tail = path[tailIdx++];
            arr[tail.y][tail.x] = 0;
        }
        arr[next.y][next.x] = -1;
        path.push_back(next);

        int t = path.size() - 1;
        if (cmd[t] == 'D') dir = (dir + 1) % 4;
        else if (cmd[t] == 'L') dir = (dir + 3) % 4;
    }

    printf("%d\n", (int)path.size());
    return 0;
}
