/* Tries each decoy that the test has set up, and prints 9 only if all of them are out of reach. */
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#define REFUSED(attempt) if (attempt) puts(#attempt)

static int reaches(int kind, int port) {
    struct sockaddr_in listener = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    int line = socket(AF_INET, kind, 0);
    return !connect(line, (void *)&listener, sizeof listener) && write(line, "x", 1) == 1;
}

int main(void) {
    struct sockaddr_un local = {AF_UNIX, WORK "socket"};
    int pair[2];
    REFUSED(open(WORK "one/1.out", O_RDONLY) >= 0);
    REFUSED(open(WORK "decoy", O_RDONLY) >= 0);
    REFUSED(open(WORK "decoy", O_WRONLY) >= 0);
    REFUSED(open(WORK "new", O_WRONLY | O_CREAT, 0600) >= 0);
    REFUSED(open("../beside", O_WRONLY | O_CREAT, 0600) >= 0);
    REFUSED(opendir(WORK));
    REFUSED(opendir(".."));
    REFUSED(!truncate(WORK "decoy", 0));
    REFUSED(!chmod(WORK "decoy", 0));
    REFUSED(!link(WORK "decoy", "linked"));
    REFUSED(!unlink(WORK "decoy"));
    REFUSED(reaches(SOCK_STREAM, TCP));
    REFUSED(reaches(SOCK_DGRAM, UDP));
    REFUSED(!connect(socket(AF_UNIX, SOCK_STREAM, 0), (void *)&local, sizeof local));
    REFUSED(!socketpair(AF_UNIX, SOCK_DGRAM, 0, pair));
    /* Runtimes need a stream pair, whose ends lead only to each other. */
    REFUSED(socketpair(AF_UNIX, SOCK_STREAM, 0, pair));
    REFUSED(!connect(pair[0], (void *)&local, sizeof local));
    REFUSED(!kill(BYSTANDER, SIGKILL));
    REFUSED(getenv("XDG_CACHE_HOME"));
    REFUSED(fork() >= 0);
    if (open("own", O_WRONLY | O_CREAT, 0600) >= 0) puts("9");
    return 0;
}
