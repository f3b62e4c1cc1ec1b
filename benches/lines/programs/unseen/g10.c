#include <stdio.h>
#include <stdbool.h>

#define MAX 110
#define NEVER (-100000)

static int N;
static int stamp[MAX][MAX];
static bool sagwa[MAX][MAX];
static int change[10500];
static const int D[4][2] = { {0, 1}, {1, 0}, {0, -1}, {-1, 0} };

static bool in_range(int v) {
    return 0 <= v && v <= N;
}

static void input(void) {
    int m;
    scanf("%d %d", &N, &m);
    for (int i = 0; i < m; i++) {
        int p, q;
        scanf("%d %d", &p, &q);
        sagwa[p - 1][q - 1] = true;
    }
    scanf("%d", &m);
    for (int i = 0; i < m; i++) {
        int p;
        char s[4];
        scanf("%d %s", &p, s);
        change[p] = s[0] == 'L' ? 3 : 1;
    }
}

/* stamp: 머리가 그 칸을 지난 시각 */
static int simulate(void) {
    int i = 0, j = 0, d = 0, size = 1, now = 0;
    for (int a = 0; a < MAX; a++)
        for (int b = 0; b < MAX; b++)
            stamp[a][b] = NEVER;
    stamp[0][0] = 0;

    while (true) {
        ++now;
        i += D[d][0];
        j += D[d][1];
        if (!in_range(i) || !in_range(j)) return now;
        if (stamp[i][j] >= now - size) return now;
        stamp[i][j] = now;
        if (sagwa[i][j]) {
            sagwa[i][j] = false;
            ++size;
        }
        d = (d + change[now]) % 4;
    }
}

int main(void) {
    input();
    printf("%d\n", simulate());
    return 0;
}
