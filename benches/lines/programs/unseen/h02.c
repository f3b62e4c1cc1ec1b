#include <stdio.h>
#include <string.h>

int N, K, L;
int stamp[102][102];
char fruit[102][102];
int turnAt[105];
char turnTo[105];

void rotate(int *di, int *dj, char c)
{
    int tmp = *di;
    if (c == 'D') {
        *di = *dj;
        *dj = -tmp;
    } else {
        *di = -*dj;
        *dj = *di;
    }
}

int main()
{
    int i = 1, j = 1, di = 0, dj = 1;
    int len = 1, now = 0, p = 0;

    scanf("%d", &N);
    scanf("%d", &K);
    for (int a = 0; a < K; a++) {
        int u, v;
        scanf("%d%d", &u, &v);
        fruit[u][v] = 1;
    }
    scanf("%d", &L);
    for (int a = 0; a < L; a++)
        scanf("%d %c", turnAt + a, turnTo + a);

    /* 머리가 마지막으로 지나간 시각 */
    memset(stamp, -1, sizeof(stamp));
    stamp[1][1] = 0;

    do {
        now++;
        i += di;
        j += dj;
        if (i < 1 || j < 1 || i > N || j > N) break;
        if (stamp[i][j] >= 0 && now - stamp[i][j] <= len) break;
        stamp[i][j] = now;
        len += fruit[i][j];
        fruit[i][j] = 0;
        if (turnAt[p] == now) rotate(&di, &dj, turnTo[p++]);
    } while (1);

    printf("%d\n", now);
    return 0;
}
