#include <stdio.h>

int map[102][102];   // 0 빈칸, 1 사과, 2 뱀
int trace[102][102]; // 그 칸을 떠날 때의 방향
int dr[4] = {0, 1, 0, -1};
int dc[4] = {1, 0, -1, 0};
int X[101];
char C[101];

int main(void)
{
    int N, K, L;
    scanf("%d %d", &N, &K);
    for (int i = 0; i < K; i++)
    {
        int r, c;
        scanf("%d %d", &r, &c);
        map[r][c] = 1;
    }
    scanf("%d", &L);
    for (int i = 0; i < L; i++)
        scanf("%d %c", &X[i], &C[i]);

    int hr = 1, hc = 1, tr = 1, tc = 1;
    int d = 0, idx = 0, sec = 0;
    map[1][1] = 2;

    while (1)
    {
        sec++;
        trace[hr][hc] = d;
        hr += dr[d];
        hc += dc[d];

        if (hr < 1 || hr > N || hc < 1 || hc > N || map[hr][hc] == 2)
            break;

        if (map[hr][hc] == 0)
        {
            // 꼬리 이동
            map[tr][tc] = 0;
            tr += dr[d];
            tc += dc[d];
        }
        map[hr][hc] = 2;

        if (idx < L && X[idx] == sec)
        {
            if (C[idx] == 'D')
                d = (d + 1) % 4;
            else
                d = (d + 3) % 4;
            idx++;
        }
    }

    printf("%d\n", sec);
    return 0;
}
