
// Makes a whole program of game.h and one style or mutant.
#include <stdio.h>

long fuel = 20000000;

int main(void) {
    static Game g;
    char letter;
    scanf("%d %d", &g.n, &g.k);
    for (int i = 0; i < g.k; i++) scanf("%d %d", &g.row[i], &g.col[i]);
    scanf("%d", &g.l);
    for (int i = 0; i < g.l; i++) {
        scanf("%d %c", &g.when[i], &letter);
        g.turn[i] = letter;
    }
    printf("%d\n", solve(&g));
    return 0;
}
