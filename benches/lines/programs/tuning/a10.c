#include <stdio.h>

int N, K, L;
int life[105][105];
int food[105][105];
int X[105];
char C[105];

// 뱀이 있는 칸의 숫자를 1씩 줄인다
void decrease()
{
    int i, j;
    for (i = 1; i <= N; i++)
        for (j = 1; j <= N; j++)
            if (life[i][j] > 0)
                life[i][j]--;
}

int main()
{
    int i, a, b, tmp;
    int x = 1, y = 1;
    int vx = 1, vy = 0;
    int length = 1;
    int second = 0;
    int next = 0;

    scanf("%d", &N);
    scanf("%d", &K);
    for (i = 0; i < K; i++)
    {
        scanf("%d %d", &a, &b);
        food[b][a] = 1;
    }
    scanf("%d", &L);
    for (i = 0; i < L; i++)
        scanf("%d %c", &X[i], &C[i]);

    life[1][1] = 1;
    for (;;)
    {
        second++;
        x += vx;
        y += vy;
        if (x <= 0 || x > N)
            break;
        if (y <= 0 || y >= N)
            break;
        if (life[y][x] > 0)
            break;

        if (food[y][x] == 1)
        {
            food[y][x] = 0;
            length++;
        }
        else
        {
            decrease();
        }
        life[y][x] = length;

        if (second == X[next])
        {
            tmp = vx;
            if (C[next] == 'D')
            {
                vx = -vy;
                vy = tmp;
            }
            else
            {
                vx = vy;
                vy = -tmp;
            }
            next++;
        }
    }
    printf("%d\n", second);
    return 0;
}
