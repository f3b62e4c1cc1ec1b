// Usage: driver ID... < GAMES
// Prints a line per mutant: the index of the first game it gets wrong, or -1.
// Program 0 is the unmutated style, and the driver fails if that gets a game wrong.
// The harness puts game.h in front of this file.
#undef for
#undef while
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    Game game;
    int answer;
    long fuel;
} Case;

extern int (*const programs[])(const Game *);
long fuel;
static sigjmp_buf crashed;

static void on_crash(int number) {
    (void)number;
    siglongjmp(crashed, 1);
}

static int passes(int id, const Case *c) {
    fuel = c->fuel;
    if (sigsetjmp(crashed, 0)) return 0;
    return programs[id](&c->game) == c->answer;
}

static int word(void) {
    int value;
    if (fread(&value, sizeof value, 1, stdin) != 1) {
        fputs("the games are cut short\n", stderr);
        exit(1);
    }
    return value;
}

int main(int argc, char **argv) {
    static char spare[1 << 17];
    stack_t stack = {.ss_sp = spare, .ss_size = sizeof spare};
    struct sigaction action = {.sa_handler = on_crash, .sa_flags = SA_ONSTACK | SA_NODEFER};
    const int signals[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP};
    sigaltstack(&stack, NULL);
    for (int i = 0; i < 5; i++) sigaction(signals[i], &action, NULL);

    int count = word();
    Case *cases = calloc(count, sizeof *cases);
    if (!cases) return 1;
    for (int i = 0; i < count; i++) {
        Case *c = &cases[i];
        Game *g = &c->game;
        c->answer = word(), g->n = word(), g->k = word(), g->l = word();
        for (int j = 0; j < g->k; j++) g->row[j] = word(), g->col[j] = word();
        for (int j = 0; j < g->l; j++) g->when[j] = word(), g->turn[j] = word();
        c->fuel = 100000000;
        if (!passes(0, c)) {
            fprintf(stderr, "the unmutated style is wrong on game %d\n", i);
            return 1;
        }
        // A mutant hangs if it needs far more passes than the style did.
        c->fuel = 20 * (c->fuel - fuel) + 50000;
    }
    for (int a = 1; a < argc; a++) {
        int id = atoi(argv[a]), i = 0;
        while (i < count && passes(id, &cases[i])) i++;
        printf("%d\n", i < count ? i : -1);
    }
    return 0;
}
