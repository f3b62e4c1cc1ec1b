// flat index on a padded board with a ring buffer
#include <stdio.h>
#include <string.h>
#define W 128
#define SIZE 256

char cell[W * W];
char cmd[10300];
int ring[SIZE];
int offset[4] = {1, W, -1, -W};

int main() {
    int n, m, r, c;
    char s[4];
    scanf("%d", &n);
    memset(cell, '#', sizeof(cell));
    for (r = 1; r <= n; r++)
        for (c = 1; c <= n; c++)
            cell[r * W + c] = ' ';
    scanf("%d", &m);
    while (m--) {
        scanf("%d %d", &r, &c);
        cell[r * W + c] = '@';
    }
    scanf("%d", &m);
    while (m--) {
        scanf("%d %s", &r, s);
        cmd[r] = s[0];
    }
    int pos = W + 1;
    int h = 0, t = 0, d = 0, ans;
    ring[0] = pos;
    cell[pos] = '#';
    for (ans = 1;; ans++) {
        pos += offset[d];
        //@ fprintf(stderr, "HEAD %d %d\n", pos / W, pos % W);
        if (cell[pos] == '#')
            break;
        if (cell[pos] != '@') {
            cell[ring[t]] = ' ';
            t = (t + 1) % SIZE;
        }
        h = (h + 1) % SIZE;
        ring[h] = pos;
        cell[pos] = '#';
        if (cmd[ans] == 'D')
            d = (d + 1) & 3;
        if (cmd[ans] == 'L')
            d = (d + 3) & 3;
    }
    printf("%d", ans);
    return 0;
}
