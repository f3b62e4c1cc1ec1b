// The parsed input that every style is given.
// The arrays have some slack, filled with zeros, as a student's global arrays do.
typedef struct {
    int n, k, l;
    int row[105], col[105];   // The k apples, 1-based.
    int when[105], turn[105]; // The l turns: a second, and 'L' or 'D'.
} Game;

// Every pass of a loop burns fuel, so that an endless loop ends the same way on any machine.
// Endless recursion overflows the stack. A style cannot use do-while.
extern long fuel;
#define for(...) for (__VA_ARGS__) if (--fuel < 0) __builtin_trap(); else
#define while(...) while (__VA_ARGS__) if (--fuel < 0) __builtin_trap(); else
