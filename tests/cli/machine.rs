//! A busy, limited or changing machine gives the same verdict, or none.

use rustix::process::{Pid, Signal, kill_process};

use crate::programs::*;
use crate::{BAEM, Desk, Ran, wait_until};

impl Desk {
    /// Runs baem from a shell that has first run `setup`.
    pub fn baem_after(&self, setup: &str, line: &str) -> Ran {
        let script = format!("{setup} \"$0\" \"$@\"");
        let line = format!("-c {} '{BAEM}' {line}", shlex::try_quote(&script).unwrap());
        Ran::of(&mut self.command_of("bash", &line), "")
    }
}

/// Makes `name` a script, for a shell that has run the returned command.
pub fn install(desk: &Desk, name: &str, script: &str) -> String {
    let real = which::which(name).unwrap();
    let script = format!("#!/bin/sh\nreal='{}'\n{script}\n", real.display());
    desk.write(&format!("tools/bin/{name}"), script);
    "chmod +x tools/bin/*; PATH=$PWD/tools/bin:$PATH".into()
}

/// On one core, each of these waits longer than the 1.4 s that a sleeper is allowed.
#[test]
#[ignore = "slow"]
fn waiting_for_a_core_is_not_the_programs_time() {
    needs!("gcc", "taskset");
    let desk = Desk::with_one_test();
    let work = "void *work(void *none) { while (clock() < CLOCKS_PER_SEC / 10); return none; }";
    let in_a_thread =
        "pthread_t other; pthread_create(&other, 0, work, 0); pthread_join(other, 0);";
    for (nth, body) in (0..24).zip(["work(0);", in_a_thread].iter().cycle()) {
        let main = c_main(&format!("{body} puts(\"9\");"));
        desk.write(
            &format!("s/{nth}.c"),
            format!("#include <pthread.h>\n#include <time.h>\n{work}\n{main}"),
        );
    }
    desk.write("s/sleeper.c", c_main("sleep(100);"));
    desk.write("s/reader.c", c_main("int ends[2]; char c; pipe(ends); read(ends[0], &c, 1);"));
    desk.baem("judge s/0.c s/1.c --tests one").exits(0);
    let allowed = rustix::thread::sched_getaffinity(None).unwrap();
    let core = (0..).find(|&core| allowed.is_set(core)).unwrap();
    desk.baem_after(&format!("taskset -c {core}"), "judge s --tests one -j 26 --time-limit 0.2")
        .exits(1)
        .prints("26 submissions: 24 AC, 2 TLE");
}

#[test]
fn memory_is_watched_after_the_first_thread_has_ended() {
    needs!("gcc");
    let hog = "void *hog(void *none) { usleep(50000); volatile char *p = malloc(600 << 20); \
               for (int i = 0; i < 600 << 20; i += 4096) { p[i] = 1; if (i % (1 << 20) == 0) usleep(1000); } \
               return none; }";
    let main = c_main("pthread_t other; pthread_create(&other, 0, hog, 0); pthread_exit(0);");
    let source =
        format!("#include <pthread.h>\n#include <stdlib.h>\n#include <unistd.h>\n{hog}\n{main}");
    let judged = Desk::with_one_test().judge_one("a.c", source, "--memory-limit 16");
    assert_judged(&judged, "MLE", "stopped at");
    assert!(judged["tests"][0]["peak_kib"].as_u64().unwrap() < 300 << 10, "{judged:#}");
}

/// Judges two programs that each wait while the file `gate` says so, and calls `disturb` when
/// the first is running. They are then let go, and must pass.
fn judged_despite(disturb: impl FnOnce(&Desk, Pid, Pid)) {
    let desk = Desk::with_one_test();
    let body = format!(
        "prctl(PR_SET_NAME, \"{}\"); int gate = open(\"{}\", O_RDONLY); char first = 0; \
         while (pread(gate, &first, 1, 0) < 1 || first != 'o') usleep(1000); puts(\"9\");",
        desk.mark(),
        desk.path("gate").display()
    );
    let source = format!("#include <sys/prctl.h>\n{}", c_main(&body));
    desk.write("s/a.c", &source).write("s/b.c", source + "\n").write("gate", "shut");
    desk.write("one/2.in", crate::SAMPLE);
    Ran::of(&mut desk.command_of("cp", &format!("'{BAEM}' baem")), "").exits(0);
    let line = "judge s --tests one -j 1 --time-limit 100 --allow-read gate";
    let judge = desk.command_of(desk.path("baem"), line).spawn().unwrap();
    wait_until(|| !desk.marked_processes().is_empty());
    let (program, supervisor) = desk.marked_processes()[0];
    disturb(&desk, program, supervisor);
    desk.write("gate", "open");
    let output = judge.wait_with_output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

#[test]
fn a_run_survives_a_kill_from_outside() {
    needs!("gcc");
    judged_despite(|_, program, _| kill_process(program, Signal::KILL).unwrap());
    judged_despite(|_, _, supervisor| kill_process(supervisor, Signal::KILL).unwrap());
    let own = Desk::with_one_test().judge_one("a.c", c_main("raise(SIGKILL);"), "");
    assert_judged(&own, "RE", "SIGKILL");
}

#[test]
fn a_run_survives_a_new_install() {
    needs!("gcc");
    judged_despite(|desk, _, supervisor| {
        std::fs::remove_file(desk.path("baem")).unwrap();
        desk.write("baem", "another release");
        kill_process(supervisor, Signal::KILL).unwrap();
    });
}

#[test]
fn a_program_that_prints_an_address_does_so_steadily() {
    needs!("gcc", "setarch");
    let desk = Desk::with_one_test();
    let source = c_main("int local; printf(\"%p\", (void *)&local);");
    let got = || desk.judge_one("a.c", &source, "--no-cache")["failure"]["got"].clone();
    let may_fix_addresses = Ran::of(&mut desk.command_of("setarch", "-R true"), "").code == Some(0);
    assert_eq!(got() == got(), may_fix_addresses);
}

#[test]
fn a_run_survives_the_loss_of_the_cache() {
    needs!("gcc");
    judged_despite(|desk, _, _| std::fs::remove_dir_all(desk.path("../cache/baem")).unwrap());
}

#[test]
#[ignore = "slow"]
fn a_low_cap_changes_no_verdict() {
    needs!("gcc", "javac", "node");
    let desk = Desk::with_one_test();
    let down = "int down(int n) { volatile char frame[200]; frame[0] = 9; if (n) frame[0] = down(n - 1); return frame[0]; }";
    desk.write("deep.c", format!("{down}\n{}", c_main("printf(\"%d\", down(200000));")));
    desk.write("a.c", C).write("wrong.c", c_main("puts(\"8\");"));
    desk.write("Main.java", JAVA).write("a.js", NODE);
    let judge = |limit: &str, files: &str| {
        desk.baem_after(
            &format!("ulimit {limit};"),
            &format!("judge {files} --tests one --no-explain"),
        )
    };
    judge("-s 8192", "a.c wrong.c").exits(1).prints("1 AC, 1 WA");
    judge("-s 8192", "deep.c")
        .exits(2)
        .complains("ulimit -Hs")
        .complains("from 8192 to at least 131072");
    judge("-Ss 8192 -Sv 600000", "deep.c Main.java a.js").exits(0);
    judge("-v 500000", "a.c Main.java a.js")
        .exits(2)
        .prints("1 AC, 2 not judged")
        .complains("ulimit -Hv");
}

#[test]
fn a_programs_own_text_never_blames_the_machine() {
    needs!("gcc", "g++");
    let desk = Desk::with_one_test();
    for words in ["No space left on device", "cannot find -lc", "Killed signal terminated program"]
    {
        assert_judged(&desk.judge_one("a.c", format!("#error {words}"), ""), "CE", words);
    }
    assert_judged(&desk.judge_one("a.c", c_main("return 127;"), ""), "RE", "status 127");
}

#[test]
#[ignore = "slow"]
fn a_tool_that_never_answers_is_given_up() {
    needs!("python3", "gcc");
    let desk = Desk::with_one_test();
    desk.write("a.py", PYTHON).write("a.c", C);
    let ran =
        desk.baem_after(&install(&desk, "python3", "sleep 100"), "judge a.py a.c --tests one");
    ran.exits(2).prints("1 AC, 1 not judged").complains("python3 does not work: it gave no answer");
}

#[test]
#[ignore = "slow"]
fn a_machine_without_static_libraries_links_without_them() {
    needs!("gcc", "g++");
    let desk = Desk::with_one_test();
    let script = r#"case " $* " in *" -static "*) echo "ld: cannot find -lc" >&2; exit 1; esac; exec "$real" "$@""#;
    install(&desk, "gcc", script);
    desk.write("s/a.c", C).write("s/a.cpp", CPP).write("s/broken.c", "int main() { oops }");
    let ran = desk.baem_after(&install(&desk, "g++", script), "judge s --tests one");
    assert!(!ran.exits(1).prints("2 AC, 1 CE").prints("oops").out.contains("-lc"));
}

#[test]
fn a_compiler_that_refuses_old_c_is_told_to_take_it() {
    needs!("gcc");
    let desk = Desk::with_one_test();
    let strict = "-Werror=implicit-int -Werror=implicit-function-declaration";
    desk.write("old.c", "main() { puts(\"9\"); }");
    for script in [
        format!(
            r#"case " $* " in *" -fpermissive "*) exec "$real" "$@"; esac; exec "$real" "$@" {strict}"#
        ),
        format!(r#"exec "$real" {strict} "$@""#),
    ] {
        desk.baem_after(&install(&desk, "gcc", &script), "judge old.c --tests one --strict")
            .exits(0);
    }
}

#[test]
fn a_toolchain_that_fails_a_right_program_gives_no_verdict() {
    needs!("gcc", "python3");
    let desk = Desk::with_one_test();
    desk.write("a.c", C).write("a.py", PYTHON).write("a.in", crate::SAMPLE);
    let broken = install(&desk, "gcc", "echo 'stdio.h is missing' >&2; exit 1");
    desk.baem_after(&broken, "judge a.c --tests one")
        .exits(2)
        .complains("right C11 program gets CE")
        .complains("stdio.h");
    desk.write(
        "mine.json",
        r#"{"languages": {"python": {"run": "python3 -X utf8=7 {dir}/Main.py"}}}"#,
    );
    for line in ["judge a.py --tests one", "stress a.py", "shrink a.py a.in"] {
        desk.baem(&format!("{line} --languages mine.json")).exits(2).complains("program gets RE");
    }
    desk.baem("judge a.py --tests one --languages mine.json --json r.json").exits(2);
    assert!(desk.json("r.json")["submissions"][0]["verdict"].is_null());
}
