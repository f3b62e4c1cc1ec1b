/* BOJ 3190 뱀 - 자료구조 과제 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <inttypes.h>
#ifdef _WIN32
#include <windows.h>
#endif

typedef struct { int32_t x; char c[2]; } Turn;

int compare(const void *a, const void *b) { return ((const Turn *)a)->x - ((const Turn *)b)->x; }

int main(int argc, char *argv[]) {
    clock_t start = clock();
    FILE *fp = fopen("input.txt", "r");
    if (fp == NULL) fp = stdin;
    int32_t n, k, l, t, body[128][2] = {{1, 1}}, len = 1, d = 0;
    if (fscanf(fp, "%" SCNd32 "%" SCNd32, &n, &k) != 2) return 1;
    char **apple = malloc(sizeof(char *) * (n + 1));
    for (int i = 0; i <= n; i++) apple[i] = calloc(n + 1, sizeof(char));
    for (int i = 0, r, c; i < k; i++) { fscanf(fp, "%d %d", &r, &c); apple[r][c] = 1; }
    fscanf(fp, "%d", &l);
    Turn turns[l];
    for (int i = 0; i < l; i++) fscanf(fp, "%d %1s", &turns[i].x, turns[i].c);
    fclose(fp);
    qsort(turns, l, sizeof(Turn), compare);
    const int delta[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    for (t = 1;; t++) {
        int32_t h[2] = {body[0][0] + delta[d][0], body[0][1] + delta[d][1]};
        int dead = h[0] < 1 || h[0] > n || h[1] < 1 || h[1] > n;
        for (int i = 0; i < len; i++) dead |= !memcmp(body[i], h, sizeof h);
        if (dead) break;
        memmove(body + 1, body, len * sizeof h);
        memcpy(body, h, sizeof h);
        len += apple[h[0]][h[1]];
        apple[h[0]][h[1]] = 0;
        Turn key = {t}, *f = bsearch(&key, turns, l, sizeof(Turn), compare);
        if (f) d = (d + (strcmp(f->c, "D") ? 3 : 1)) % 4;
    }
    printf("%" PRId32 "\n", t);
    fprintf(stderr, "%.3lf초\n", (double)(clock() - start) / CLOCKS_PER_SEC);
    return 0;
}
