#include <stdio.h>
#define MAX 100

int n;
char map[102][102];
int qx[MAX], qy[MAX];
int head = 0, tail = 0;
int cmd[10002];

int check(int x, int y)
{
    if (x < 1) return 0;
    if (y < 1) return 0;
    if (x > n) return 0;
    if (y > n) return 0;
    if (map[x][y] == 'S') return 0;
    return 1;
}

int main()
{
    int k, l, i, x, y, t;
    int dx[] = {0, 1, 0, -1};
    int dy[] = {1, 0, -1, 0};
    int d = 0;
    char ch;

    scanf("%d", &n);
    scanf("%d", &k);
    for (i = 1; i <= k; i++) {
        scanf("%d %d", &x, &y);
        map[x][y] = 'A';
    }
    scanf("%d", &l);
    for (i = 1; i <= l; i++) {
        scanf("%d %c", &t, &ch);
        if (ch == 'D') cmd[t] = 1;
        else cmd[t] = 3;
    }

    qx[0] = 1;
    qy[0] = 1;
    map[1][1] = 'S';

    for (t = 1; ; t++) {
        x = qx[head] + dx[d];
        y = qy[head] + dy[d];
        if (check(x, y) == 0) {
            printf("%d\n", t);
            break;
        }
        // 원형 큐
        head = (head + 1) % MAX;
        qx[head] = x;
        qy[head] = y;
        if (map[x][y] != 'A') {
            map[qx[tail]][qy[tail]] = 0;
            tail = (tail + 1) % MAX;
        }
        map[x][y] = 'S';
        d = (d + cmd[t]) % 4;
    }
    return 0;
}
