/* Goes before a C or C++ submission in its trial program. See mod.rs for the protocol. */
#include <stdio.h>

static int baem_on[BAEM_SITES];
static long baem_counts[BAEM_PROBES];
static long baem_limit;
static int baem_reports;

/* The priority puts it before the submission's own initialisers. */
__attribute__((constructor(101))) static void baem_start(void) {
    FILE *file = fopen("baem-trial", "r");
    int site, choice;
    if (fscanf(file, "%ld %d", &baem_limit, &baem_reports) != 2) __builtin_trap();
    while (fscanf(file, "%d %d", &site, &choice) == 2) baem_on[site] = choice;
    fclose(file);
}

static void baem_hit(int probe) {
    long count = ++baem_counts[probe];
    if (baem_reports && (count & (count - 1)) == 0) fprintf(stderr, "\nbaem-hit %d\n", probe);
    if (probe == 0 && count > baem_limit) {
        fputs("\nbaem-stop\n", stderr);
        __builtin_trap();
    }
}
