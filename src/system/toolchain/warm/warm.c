/* Plays batches of games with a compiled program, each in a fork made just before it starts.
 *
 * This is linked into the program itself, so that nothing is compiled twice. It does nothing unless
 * BAEM_GAMES is set. It has no variables and calls no library, because a submission may have taken
 * any name. See runner/batch.rs for the protocol.
 */
#include <fcntl.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

/* The sandbox lets a fork through only with this mark. See runner/unix/linux/syscalls.rs. */
enum { FORK_MARK = 0x6261656d };
enum { MOST_OUTPUT = 1 << 20, HEADER_ROOM = 64, DONT_FORK = 10 };

extern char **__environ __attribute__((weak));
/* This sets up C++'s streams, which every game would otherwise do again. */
void _ZNSt8ios_base4InitC1Ev(void *) __attribute__((weak));
/* Only the last user of the streams flushes them at the exit, so the runner gives them up again. */
void _ZNSt8ios_base4InitD1Ev(void *) __attribute__((weak));

static long call(long number, long a, long b, long c, long d, long e) {
#if defined(__x86_64__)
    register long r10 __asm__("r10") = d, r8 __asm__("r8") = e, r9 __asm__("r9") = 0;
    __asm__ volatile("syscall" : "+a"(number) : "D"(a), "S"(b), "d"(c), "r"(r10), "r"(r8), "r"(r9) : "rcx", "r11", "memory");
    return number;
#elif defined(__aarch64__)
    register long x8 __asm__("x8") = number, x0 __asm__("x0") = a, x1 __asm__("x1") = b, x2 __asm__("x2") = c;
    register long x3 __asm__("x3") = d, x4 __asm__("x4") = e, x5 __asm__("x5") = 0;
    __asm__ volatile("svc 0" : "+r"(x0) : "r"(x8), "r"(x1), "r"(x2), "r"(x3), "r"(x4), "r"(x5) : "memory");
    return x0;
#else
#error "no warm runner for this processor"
#endif
}

static void require(int holds) {
    if (!holds) call(SYS_exit_group, 1, 0, 0, 0, 0);
}

static long must(long number, long a, long b, long c, long d) {
    long result = call(number, a, b, c, d, 0);
    require(result >= 0);
    return result;
}

static long opened(const char *path, long flags) {
    return must(SYS_openat, AT_FDCWD, (long)path, flags, 0600);
}

/* Memory that a game does not inherit, and so need not copy. */
static char *memory(long size) {
    long place = call(SYS_mmap, 0, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1);
    must(SYS_madvise, place, size, DONT_FORK, 0);
    return (char *)place;
}

static const char *variable(const char *prefix) {
    for (char **entry = &__environ ? __environ : 0; entry && *entry; entry++) {
        int length = 0;
        while (prefix[length] && prefix[length] == (*entry)[length]) length++;
        if (!prefix[length]) return *entry + length;
    }
    return 0;
}

/* Writes a number and `after` so that they end at `end`, and returns where they begin. */
static char *before(char *end, long number, char after) {
    long rest = number < 0 ? -number : number;
    *--end = after;
    do *--end = (char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0) *--end = '-';
    return end;
}

/* Moves what an output file holds to `place`, and returns its size. */
static long taken(long file, char *place) {
    long size = must(SYS_pread64, file, (long)place, MOST_OUTPUT + 1, 0);
    require(size <= MOST_OUTPUT);
    if (size > 0) {
        must(SYS_ftruncate, file, 0, 0, 0);
        must(SYS_lseek, file, 0, SEEK_SET, 0);
    }
    return size;
}

/* Returns true in the fork, which is to play the game. */
static int play(const char *input, long size, char *outputs, long results) {
    int status = 0;
    must(SYS_pwrite64, 0, (long)input, size, 0);
    must(SYS_ftruncate, 0, size, 0, 0);
    must(SYS_lseek, 0, 0, SEEK_SET, 0);
    long game = must(SYS_clone, SIGCHLD, 0, FORK_MARK, 0);
    if (game == 0) return must(SYS_prctl, PR_SET_PDEATHSIG, SIGKILL, 0, 0) == 0;
    must(SYS_wait4, game, (long)&status, 0, 0);
    long out = taken(1, outputs), err = taken(2, outputs + out);
    char *start = before(before(outputs, err, '\n'), out, ' ');
    start = before(start, WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status), ' ');
    must(SYS_write, results, (long)start, outputs + out + err - start, 0);
    return 0;
}

static int play_batch(char *at, const char *end, char *outputs, long results) {
    while (at < end) {
        long size = 0;
        while (*at != ' ') size = 10 * size + (*at++ - '0');
        const char *name = ++at;
        while (*at != '\n') at++;
        *at++ = 0;
        if (name[0] != '-' || name[1]) {
            long file = opened(name, O_WRONLY | O_CREAT | O_TRUNC);
            must(SYS_write, file, (long)at, size, 0);
            must(SYS_close, file, 0, 0, 0);
        } else if (play(at, size, outputs, results)) {
            return 1;
        }
        at += size;
    }
    return 0;
}

/* The priority puts it before every initialiser of the program. It returns only in a game. */
__attribute__((constructor(100))) static void serve(void) {
    const char *path = variable("BAEM_GAMES=");
    if (!path) return;
    long go = must(SYS_fcntl, 0, F_DUPFD, 16, 0), done = must(SYS_fcntl, 1, F_DUPFD, 16, 0);
    long results = opened(variable("BAEM_RESULTS="), O_WRONLY | O_APPEND), games = opened(path, O_RDONLY);
    for (int stream = 0; stream < 3; stream++) {
        must(SYS_dup3, must(SYS_memfd_create, (long)"stream", 0, 0, 0), stream, 0, 0);
    }
    char *outputs = memory(HEADER_ROOM + 2 * MOST_OUTPUT + 1) + HEADER_ROOM;
    if (_ZNSt8ios_base4InitC1Ev && _ZNSt8ios_base4InitD1Ev) {
        _ZNSt8ios_base4InitC1Ev(outputs);
        _ZNSt8ios_base4InitD1Ev(outputs);
    }
    for (;;) {
        must(SYS_write, done, (long)".", 1, 0);
        require(must(SYS_read, go, (long)outputs, 1, 0) == 1);
        long size = must(SYS_lseek, games, 0, SEEK_END, 0);
        char *batch = memory(size);
        require(must(SYS_pread64, games, (long)batch, size, 0) == size);
        if (play_batch(batch, batch + size, outputs, results)) return;
        must(SYS_munmap, (long)batch, size, 0, 0);
    }
}
