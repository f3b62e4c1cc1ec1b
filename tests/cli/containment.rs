//! The sandbox, against decoy files and listeners that these tests make for themselves.

use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::UnixListener;
use std::os::unix::process::CommandExt;

use rustix::process::{Pid, Signal, kill_process_group};

use crate::programs::*;
use crate::{BAEM, Desk, Ran, signal, wait_until};

fn with_prctl(body: &str) -> String {
    format!("#include <sys/prctl.h>\n{}", c_main(body))
}

impl Desk {
    /// A process name that only this desk's programs take.
    pub fn mark(&self) -> String {
        self.0.path().file_name().unwrap().to_str().unwrap().replace('.', "")
    }

    /// Each with its parent.
    pub fn marked_processes(&self) -> Vec<(Pid, Pid)> {
        let ids = |entry: std::fs::DirEntry| {
            let stat = std::fs::read_to_string(entry.path().join("stat")).ok()?;
            let (own, rest) = stat.split_once(&format!(" ({}) ", self.mark()))?;
            let parent = rest.split(' ').nth(1).filter(|_| !rest.starts_with('Z'))?;
            Pid::from_raw(own.parse().ok()?).zip(Pid::from_raw(parent.parse().ok()?))
        };
        std::fs::read_dir("/proc").unwrap().flatten().filter_map(ids).collect()
    }

    fn is_clean(&self) -> bool {
        self.marked_processes().is_empty()
            && std::fs::read_dir(self.path("../tmp")).unwrap().count() == 0
    }

    /// Judges as the current user, then as an ordinary one.
    fn as_both_users(&self, line: &str) -> [Ran; 2] {
        [self.baem(line), Ran::of(&mut self.unprivileged(line), "")]
    }

    /// A program that names itself, leaves four sleeping descendants, and then does `rest`.
    fn build_scatterer(&self, rest: &str) {
        let mark = self.mark();
        let body = format!(
            "prctl(PR_SET_NAME, \"{mark}\"); \
             for (int i = 0; i < 2; i++) if (!fork()) {{ setsid(); fork(); sleep(100); _exit(0); }} {rest}"
        );
        self.write("scatter.c", with_prctl(&body));
        Ran::of(&mut self.command_of("gcc", "scatter.c -o scatter"), "").exits(0);
    }
}

#[test]
fn programs_reach_no_file_socket_or_setting_of_the_user() {
    needs!("gcc");
    let desk = Desk::with_one_test();
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let unix = UnixListener::bind(desk.path("socket")).unwrap();
    let mut bystander = std::process::Command::new("sleep").arg("100").spawn().unwrap();
    let defines = format!(
        "#define WORK \"{}\"\n#define TCP {}\n#define UDP {}\n#define BYSTANDER {}\n",
        desk.path("").display(),
        tcp.local_addr().unwrap().port(),
        udp.local_addr().unwrap().port(),
        bystander.id()
    );
    desk.write("decoy", "secret").write("a.c", defines + include_str!("../programs/curious.c"));
    let before = desk.snapshot("");

    let runs = desk.as_both_users("judge a.c --tests one --require-sandbox --no-explain");
    let survived = bystander.try_wait().unwrap().is_none();
    bystander.kill().and_then(|()| bystander.wait()).unwrap();
    assert!(survived);
    runs.into_iter().for_each(|ran| _ = ran.exits(0));
    assert_eq!(desk.snapshot(""), before);
    tcp.set_nonblocking(true)
        .and(udp.set_nonblocking(true))
        .and(unix.set_nonblocking(true))
        .unwrap();
    assert!(tcp.accept().is_err() && udp.recv(&mut [0]).is_err() && unix.accept().is_err());
    assert!(desk.is_clean());
}

#[test]
fn compilers_cannot_read_the_answers() {
    needs!("gcc");
    let desk = Desk::with_one_test();
    let answer = desk.path("one/1.out");
    desk.write("a.c", c_main(&format!("printf(\"%d\",\n#include \"{}\"\n);", answer.display())));
    for ran in desk.as_both_users("judge a.c --tests one --strict") {
        ran.exits(1).prints("Permission denied");
    }
    desk.baem("judge a.c --tests one --allow-read one").exits(0).complains("privacy of one");
}

#[test]
fn each_run_starts_in_an_empty_folder_that_is_removed() {
    let desk = Desk::with_one_test();
    desk.write("one/2.in", crate::SAMPLE);
    desk.write(
        "a.sh",
        "[ -z \"$(ls -A)\" ] && echo 9; echo > left; mkdir -p a/b; umask 777; mkdir a/b/locked",
    );
    for ran in desk.as_both_users("judge a.sh --cmd sh --tests one -j 1") {
        ran.exits(0).prints("2 tests passed");
    }
    assert!(desk.is_clean());
}

#[test]
fn nothing_outlives_a_run() {
    needs!("gcc");
    let desk = Desk::with_one_test();
    desk.build_scatterer("usleep(50000); puts(\"9\");");
    for ran in desk.as_both_users("judge --cmd ./scatter --tests one") {
        ran.exits(0);
    }
    assert!(desk.is_clean());
}

#[test]
fn nothing_outlives_ctrl_c_or_a_kill() {
    needs!("gcc");
    let desk = Desk::with_one_test();
    desk.build_scatterer("sleep(100);");
    for (sent, to_group) in
        [(Signal::INT, true), (Signal::TERM, false), (Signal::KILL, false), (Signal::KILL, true)]
    {
        let mut command = desk.command("judge --cmd ./scatter --tests one --time-limit 100");
        let mut judge = command.process_group(0).spawn().unwrap();
        wait_until(|| desk.marked_processes().len() == 5);
        match to_group {
            true => kill_process_group(Pid::from_child(&judge), sent).unwrap(),
            false => signal(&judge, sent),
        }
        // The supervisors hold this pipe until they have cleaned up.
        std::io::read_to_string(judge.stderr.take().unwrap()).unwrap();
        assert!(!judge.wait().unwrap().success());
        assert!(desk.is_clean(), "after {sent:?}");
    }
}

#[test]
fn no_warm_runner_outlives_ctrl_c_or_its_supervisor() {
    needs!("python3");
    let desk = Desk::new();
    let naming = format!("import ctypes\nctypes.CDLL(None).prctl(15, b'{}')\n", desk.mark());
    desk.write("a.py", naming + "import time\ntime.sleep(0.4)\n" + PYTHON);
    let mut judge =
        desk.command("stress a.py --seconds 100 -j 1").process_group(0).spawn().unwrap();
    let is_warm = |process: Pid| {
        let words = std::fs::read_to_string(format!("/proc/{}/cmdline", process.as_raw_pid()));
        words.is_ok_and(|words| words.contains("warm.py"))
    };
    let mut game = None;
    wait_until(|| {
        game = desk.marked_processes().pop();
        game.is_some_and(|(own, _)| is_warm(own))
    });
    let (game, supervisor) = game.unwrap();
    rustix::process::kill_process(supervisor, Signal::KILL).unwrap();
    wait_until(|| desk.marked_processes().iter().any(|&(other, _)| other != game));

    kill_process_group(Pid::from_child(&judge), Signal::INT).unwrap();
    std::io::read_to_string(judge.stderr.take().unwrap()).unwrap();
    assert!(!judge.wait().unwrap().success());
    assert!(desk.is_clean());
}

#[test]
fn an_old_kernel_still_judges_and_says_what_is_missing() {
    needs!("gcc");
    let desk = Desk::with_one_test();
    desk.write("old.c", include_str!("../programs/without_sandbox.c"));
    Ran::of(&mut desk.command_of("gcc", "old.c -o old"), "").exits(0);
    desk.build_scatterer("usleep(50000); puts(\"9\");");
    let judge = |flags: &str| {
        let line = format!("'{BAEM}' judge --cmd ./scatter --tests one {flags}");
        Ran::of(&mut desk.command_of(desk.path("old"), &line), "")
    };
    let report = judge("--json -").exits(0).complains("file isolation").complains("network").json();
    assert_eq!(report["sandbox"]["files"], false);
    assert!(desk.is_clean());
    judge("--require-sandbox").exits(2).complains("file isolation");
}

/// Without Landlock, only the filter can be what protects the file.
#[test]
fn no_file_is_emptied_without_the_right_to_write_it() {
    needs!("gcc");
    let desk = Desk::with_one_test();
    desk.write("old.c", include_str!("../programs/without_sandbox.c")).write("decoy", "kept");
    Ran::of(&mut desk.command_of("gcc", "old.c -o old -DKEEP_SECCOMP"), "").exits(0);
    let body = format!(
        "const char *decoy = \"{}\"; unsigned long long how[3] = {{O_TRUNC}}; \
         open(decoy, O_RDONLY | O_TRUNC); open(decoy, 3 | O_TRUNC); truncate(decoy, 0); \
         syscall(437, AT_FDCWD, decoy, how, sizeof how); \
         if (open(decoy, O_RDONLY) >= 0 && open(\"own\", O_WRONLY | O_CREAT | O_TRUNC, 0600) >= 0) puts(\"9\");",
        desk.path("decoy").display()
    );
    desk.write("a.c", c_main(&body));
    let line = format!("'{BAEM}' judge a.c --tests one");
    Ran::of(&mut desk.command_of(desk.path("old"), &line), "").exits(0).complains("file isolation");
    assert_eq!(desk.read("decoy"), "kept");
}

/// While a flag says so, the program burns a tenth more than the limit by its own CPU clock.
#[test]
#[ignore = "slow"]
fn a_borderline_time_is_measured_twice() {
    needs!("gcc");
    let desk = Desk::with_one_test();
    let body = format!(
        "FILE *flag = fopen(\"{}\", \"r\"); int slow = fgetc(flag) == 's'; \
         if (slow) prctl(PR_SET_NAME, \"{}\"); while (slow && clock() < CLOCKS_PER_SEC * 11 / 10); puts(\"9\");",
        desk.path("flag").display(),
        desk.mark()
    );
    desk.write("flag", "slow").write("a.c", with_prctl(&body));
    desk.baem("judge a.c --tests one --allow-read flag").exits(1).prints("시간 초과");
    let judge = desk.command("judge a.c --tests one --allow-read flag").spawn().unwrap();
    wait_until(|| !desk.marked_processes().is_empty());
    desk.write("flag", "fast");
    assert!(judge.wait_with_output().unwrap().status.success());
}
