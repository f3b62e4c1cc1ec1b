#include <stdio.h>

/* A cell is body while its visit is among the last `length` seconds. */
static int visit[102][102], apple[102][102], quarters[10001];

int main(void) {
    int n, count, row, col, x;
    char letter;
    if (scanf("%d %d", &n, &count) != 2) return 1;
    while (count-- && scanf("%d %d", &row, &col) == 2) apple[row][col] = 1;
    if (scanf("%d", &count) != 1) return 1;
    while (count-- && scanf("%d %c", &x, &letter) == 2) quarters[x] += letter == 'D' ? 1 : 3;

    const int down[] = {0, 1, 0, -1}, right[] = {1, 0, -1, 0};
    int second = 0, length = 1, heading = 0;
    row = col = visit[1][1] = 1;
    while (second < 1000) {
        second++;
        row += down[heading];
        col += right[heading];
        if (row < 1 || row > n || col < 1 || col > n || visit[row][col] > second - length) break;
        visit[row][col] = second + 1;
        length += apple[row][col];
        apple[row][col] = 0;
        heading = (heading + quarters[second]) % 4;
    }
    printf("%d\n", second);
    return 0;
}
