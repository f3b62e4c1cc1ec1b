#include <stdio.h>

int visited[105][105]; // 머리가 마지막으로 지나간 시각
int apple[105][105];
char turn[10105];

int main() {
    int n, k, l, a, b;
    char s[4];
    int dx[4] = {0, -1, 0, 1};
    int dy[4] = {1, 0, -1, 0};

    scanf("%d %d", &n, &k);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            visited[i][j] = -1000000;

    for (int i = 0; i < k; i++) {
        scanf("%d %d", &a, &b);
        apple[a][b] = 1;
    }
    scanf("%d", &l);
    for (int i = 0; i < l; i++) {
        scanf("%d %s", &a, s);
        turn[a] = s[0];
    }

    int x = 1, y = 1, dir = 0, len = 1, now = 0;
    visited[1][1] = 0;
    for (;;) {
        now++;
        x += dx[dir];
        y += dy[dir];
        if (x == 0 || y == 0 || x == n + 1 || y == n + 1) break;
        // 큐 없이 방문 시각과 길이로 몸통인지 판단
        if (now - visited[x][y] < len) break;

        visited[x][y] = now;
        if (apple[x][y]) {
            len++;
        }

        if (turn[now] == 'L') dir = (dir + 1) % 4;
        if (turn[now] == 'D') dir = (dir + 3) % 4;
    }
    printf("%d\n", now);
    return 0;
}
