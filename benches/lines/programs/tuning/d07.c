#include <stdio.h>

#define EMPTY 0
#define APPLE 5
#define WALL 6

int map[105][105]; /* 1~4: 그 칸에서 뱀이 나간 방향 */
int dy[5] = {0, 0, 1, 0, -1};
int dx[5] = {0, 1, 0, -1, 0};
int X[105];
char C[105];

int main() {
    int N, K, L;
    scanf("%d", &N);
    for (int i = 0; i <= N + 1; i++) {
        map[0][i] = map[N + 1][i] = WALL;
        map[i][0] = map[i][N + 1] = WALL;
    }
    scanf("%d", &K);
    for (int i = 0; i < K; i++) {
        int y, x;
        scanf("%d %d", &y, &x);
        map[y][x] = APPLE;
    }
    scanf("%d", &L);
    for (int i = 0; i < L; i++)
        scanf("%d %c", &X[i], &C[i]);

    int hy = 1, hx = 1, ty = 1, tx = 1;
    int dir = 1, sec = 0, p = 0;
    map[1][1] = dir;

    while (1) {
        sec++;
        hy += dy[dir];
        hx += dx[dir];
        if (map[hy][hx] != EMPTY && map[hy][hx] != APPLE)
            break;

        if (map[hy][hx] == EMPTY) {
            int td = map[ty][tx];
            map[ty][tx] = EMPTY;
            ty += dy[td];
            tx += dx[td];
        }
        map[hy][hx] = dir;

        if (p < L && X[p] == sec) {
            if (C[p] == 'D') dir = dir == 4 ? 1 : dir + 1;
            else dir = dir == 1 ? 4 : dir - 1;
            p++;
        }
    }
    printf("%d", sec);
    return 0;
}
