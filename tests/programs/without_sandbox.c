/* Runs a command as on an old kernel: Landlock and new seccomp filters are "not implemented".
   With -DKEEP_SECCOMP, only Landlock is. */
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define IF(value, yes, no) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, value, yes, no)

int main(int count, char **words) {
    struct sock_filter code[] = {
        LOAD(nr),
#ifdef KEEP_SECCOMP
        IF(SYS_landlock_create_ruleset, 0, 1),
#else
        IF(SYS_landlock_create_ruleset, 4, 0),
        IF(SYS_seccomp, 3, 0),
        IF(SYS_prctl, 0, 3),
        LOAD(args[0]),
        IF(PR_SET_SECCOMP, 0, 1),
#endif
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    struct sock_fprog filter = {sizeof code / sizeof *code, code};
    if (count < 2 || prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)) return 125;
    if (prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter)) return 125;
    execv(words[1], words + 1);
    return 126;
}
