// Preloaded, this makes a pipe as macOS does: it can be inherited until a second call forbids that.
#define _GNU_SOURCE
#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

int pipe2(int ends[2], int flags) {
    if (syscall(SYS_pipe2, ends, flags & ~O_CLOEXEC) != 0) return -1;
    // Each thread waits for another time, so that one starts a process while another is here.
    usleep(gettid() % 8 * 5000);
    if (flags & O_CLOEXEC) {
        fcntl(ends[0], F_SETFD, FD_CLOEXEC);
        fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    }
    return 0;
}
