// two arrays as a queue plus a 1-based board, y is the row
#include <stdio.h>

int map[102][102];
int qy[10300], qx[10300];
int front, rear;
int dy[4] = {0, 1, 0, -1};
int dx[4] = {1, 0, -1, 0};
int X[101];
char C[101];

int main(void) {
    int N, K, L, i, a, b;
    int y = 1, x = 1, dir = 0, time = 0, idx = 0;
    scanf("%d %d", &N, &K);
    for (i = 0; i < K; i++) {
        scanf("%d %d", &a, &b);
        map[a][b] = 1;
    }
    scanf("%d", &L);
    for (i = 0; i < L; i++)
        scanf("%d %c", &X[i], &C[i]);
    map[1][1] = 2;
    qy[rear] = 1;
    qx[rear++] = 1;
    while (1) {
        int ny = y + dy[dir];
        int nx = x + dx[dir];
        //@ fprintf(stderr, "HEAD %d %d\n", ny, nx);
        time++;
        if (ny < 1 || nx < 1 || ny > N || nx > N || map[ny][nx] == 2)
            break;
        if (map[ny][nx] == 0) {
            map[qy[front]][qx[front]] = 0;
            front++;
        }
        map[ny][nx] = 2;
        qy[rear] = ny;
        qx[rear++] = nx;
        y = ny;
        x = nx;
        if (idx < L && X[idx] == time) {
            if (C[idx] == 'D')
                dir = (dir + 1) % 4;
            else
                dir = (dir + 3) % 4;
            idx++;
        }
    }
    printf("%d\n", time);
    return 0;
}
