//! The seccomp filter, which refuses the dangerous system calls that Landlock does not cover.

use std::collections::BTreeMap;
use std::mem::offset_of;

use libc::*;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule, sock_filter,
};

use crate::system::runner::protocol::Role;

/// Denied calls that are too new to have names in `libc`: fchmodat2, setxattrat, removexattrat and
/// file_setattr.
const RECENT: [c_long; 4] = [452, 463, 466, 469];

/// `warm.c` passes this to `clone` in an argument that its flags leave unused. So it can fork, while a
/// game that calls `fork` fails as in a fresh process.
const FORK_MARK: c_int = 0x6261_656d;

#[rustfmt::skip]
const DENIED: &[c_long] = &[
    // These reach the network. io_uring could do so without passing through the filter.
    SYS_socket, SYS_connect, SYS_io_uring_setup,
    // These inspect or influence other processes.
    SYS_ptrace, SYS_process_vm_readv, SYS_process_vm_writev, SYS_pidfd_getfd, SYS_setpriority,
    SYS_sched_setscheduler, SYS_sched_setattr, SYS_ioprio_set,
    // These change a file without opening it for writing.
    SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_truncate, SYS_utimensat,
    SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr, SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr,
    // A filter cannot see the flags of openat2, and the C library does not need the call.
    SYS_openat2,
    // These leave the process group or the namespaces. A filter cannot see the flags of clone3.
    SYS_setsid, SYS_setpgid, SYS_unshare, SYS_setns, SYS_clone3,
    // Kernel objects that would outlive the run.
    SYS_shmget, SYS_shmat, SYS_shmctl, SYS_msgget, SYS_msgctl, SYS_semget, SYS_semctl, SYS_mq_open,
    SYS_add_key, SYS_keyctl, SYS_request_key,
];

#[cfg(target_arch = "x86_64")]
const LEGACY: (&[c_long], &[c_long]) = (
    &[SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat],
    &[SYS_fork, SYS_vfork],
);
#[cfg(not(target_arch = "x86_64"))]
const LEGACY: (&[c_long], &[c_long]) = (&[], &[]);

/// The calls that open a file, each with the position of its flags.
const OPENS: &[(c_long, u8)] = &[
    (SYS_openat, 2),
    #[cfg(target_arch = "x86_64")]
    (SYS_open, 1),
];

/// Builds the filter for a role. Returns `None` if the kernel or the processor has no seccomp
/// filters.
///
/// Every refused call fails with ENOSYS, because C libraries fall back from clone3 to clone only on
/// that error.
pub(super) fn filter(role: Role, signals_are_scoped: bool) -> Option<BpfProgram> {
    // SAFETY: a null filter is never installed. The call fails, and its error is EFAULT exactly if
    // the kernel supports filters.
    unsafe { prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER as c_ulong, 0 as c_ulong) };
    if std::io::Error::last_os_error().raw_os_error() != Some(EFAULT) {
        return None;
    }
    let (legacy_files, legacy_forks) = LEGACY;
    let mut denied = [DENIED, &RECENT, legacy_files].concat();
    let mut conditional = vec![
        // A pair of datagram sockets is refused, because it could still send to any named socket.
        (SYS_socketpair, 1, MaskedEq(0b110), SOCK_DGRAM),
        (SYS_prlimit64, 0, Ne, 0),
    ];
    // A run must not cancel the signal that kills it when its parent dies. Only a `Forker` may make
    // this call, because a fork loses that setting and has to set it again.
    if role != Role::Forker {
        conditional.push((SYS_prctl, 0, Eq, PR_SET_PDEATHSIG));
    }
    if role != Role::Helper {
        denied.extend(legacy_forks);
    }
    if !signals_are_scoped {
        denied.extend([SYS_kill, SYS_tkill, SYS_rt_sigqueueinfo, SYS_pidfd_send_signal]);
    }
    let mut rules = BTreeMap::new();
    for (call, argument, comparison, value) in conditional {
        rules.insert(call, vec![rule(&[(argument, comparison, value)])?]);
    }
    let (no_thread, unmarked) = ((0, MaskedEq(CLONE_THREAD as u64), 0), (2, Ne, FORK_MARK));
    match role {
        Role::Submission => rules.insert(SYS_clone, vec![rule(&[no_thread])?]),
        Role::Forker => rules.insert(SYS_clone, vec![rule(&[no_thread, unmarked])?]),
        Role::Helper | Role::Query => None,
    };
    // Before Linux 6.2, Landlock lets `O_TRUNC` empty a file that is opened without the right to
    // write, so the filter refuses that.
    for &(call, flags) in OPENS {
        let emptying = |mode| rule(&[(flags, MaskedEq((O_TRUNC | 0b11) as u64), O_TRUNC | mode)]);
        rules.insert(call, vec![emptying(O_RDONLY)?, emptying(0b11)?]);
    }
    let refuse = SeccompAction::Errno(ENOSYS as u32);
    let arch = std::env::consts::ARCH.try_into().ok()?;
    let filter = SeccompFilter::new(rules, SeccompAction::Allow, refuse.clone(), arch).ok()?;

    // The kernel compiles the filter for every run, so it is kept short: each call that is always
    // refused takes one instruction. The first test refuses the x32 calls, which report the same
    // architecture but have other numbers.
    let tests = [(BPF_JGE, 0x4000_0000)]
        .into_iter()
        .chain(denied.iter().map(|&call| (BPF_JEQ, call as u32)));
    let instruction =
        |code: u32, k: u32, jt: usize| sock_filter { code: code as u16, jt: jt as u8, jf: 0, k };
    let load = |offset: usize| instruction(BPF_LD | BPF_W | BPF_ABS, offset as u32, 0);
    // The filter begins by loading an argument that it does not use. That stops the kernel from
    // working out the result for every call number in advance, which would be a sixth of a short
    // run's cost.
    let mut program =
        vec![load(offset_of!(seccomp_data, args)), load(offset_of!(seccomp_data, nr))];
    for (nth, (test, number)) in tests.enumerate() {
        program.push(instruction(BPF_JMP | test | BPF_K, number, denied.len() - nth + 1));
    }
    program.push(instruction(BPF_JMP | BPF_JA, 1, 0));
    program.push(instruction(BPF_RET | BPF_K, refuse.into(), 0));
    program.extend(BpfProgram::try_from(filter).ok()?);
    Some(program)
}

/// Refuses a call for which all of these hold: an argument's position, a comparison and a value.
fn rule(conditions: &[(u8, SeccompCmpOp, c_int)]) -> Option<SeccompRule> {
    let condition = |(argument, comparison, value): (u8, SeccompCmpOp, c_int)| {
        SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value as u64).ok()
    };
    SeccompRule::new(conditions.iter().cloned().map(condition).collect::<Option<_>>()?).ok()
}
