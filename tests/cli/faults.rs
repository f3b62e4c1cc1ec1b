//! Disks, signals and rivals: each ends in a clear error or a right result, with nothing lost.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Child;

use rustix::process::Signal;

use crate::{BAEM, Desk, Ran, signal, wait_until};

fn desk_with_a_set() -> Desk {
    let desk = Desk::new();
    desk.write("set/notes.txt", "mine").baem("gen --recipe quick --out set").exits(0);
    desk
}

/// A `gen` that has written some files and has far more to go.
fn long_gen(desk: &Desk) -> Child {
    let child = desk.command("gen --scenario wander --count 900000 --out set").spawn().unwrap();
    wait_until(|| {
        fs::read_dir(desk.path(".set.baem-staging")).is_ok_and(|files| files.count() > 9)
    });
    child
}

/// Runs baem where a write past `blocks` of 512 bytes fails, as on a full disk.
pub fn with_little_space(desk: &Desk, blocks: u32, line: &str) -> Ran {
    let script =
        format!(r#"-c 'trap "" XFSZ; ulimit -f {blocks}; exec "$0" "$@"' '{BAEM}' {line}"#);
    Ran::of(&mut desk.command_of("sh", &script), "")
}

#[test]
fn an_interrupted_gen_leaves_no_trace() {
    let desk = desk_with_a_set();
    let before = desk.snapshot("");
    let mut child = long_gen(&desk);
    signal(&child, Signal::INT);
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!(desk.snapshot(""), before);
}

#[test]
fn a_rival_gen_is_refused_and_a_killed_one_leaves_the_set_whole() {
    let desk = desk_with_a_set();
    let (set, everything) = (desk.snapshot("set"), desk.snapshot(""));
    let mut child = long_gen(&desk);
    let rival = desk.baem("gen --out set");
    signal(&child, Signal::KILL);
    child.wait().unwrap();
    rival.exits(2).complains("another baem");
    assert_eq!(desk.snapshot("set"), set);
    desk.baem("gen --recipe quick --out set").exits(0);
    assert_eq!(desk.snapshot(""), everything);
}

#[test]
fn a_move_that_was_cut_short_is_completed() {
    let desk = desk_with_a_set();
    desk.baem("gen --out new").exits(0);
    fs::rename(desk.path("new"), desk.path("set/.baem-pending")).unwrap();
    fs::remove_file(desk.path("set/02-closed-loop.in")).unwrap();
    desk.baem("validate set").exits(1).complains("cut short");
    desk.baem("gen --scenario sample-1 --count 2 --out set").exits(2);
    desk.baem("validate set").exits(0).prints("60 inputs");
    assert_eq!(desk.read("set/notes.txt"), "mine");
}

#[test]
fn a_full_disk_leaves_the_set_whole() {
    let desk = desk_with_a_set();
    let before = desk.snapshot("");
    // First the tests do not fit, then only the manifest does not.
    for blocks in [1, 8] {
        with_little_space(&desk, blocks, "gen --out set").exits(2).complains("cannot write");
        assert_eq!(desk.snapshot(""), before);
    }
}

#[test]
fn a_read_only_folder_is_respected() {
    let desk = desk_with_a_set();
    let before = desk.snapshot("");
    let set_mode = |mode| fs::set_permissions(desk.path("set"), fs::Permissions::from_mode(mode));
    set_mode(0o555).unwrap();
    let ran = Ran::of(&mut desk.unprivileged("gen --out set"), "");
    set_mode(0o755).unwrap();
    ran.exits(2).complains("Permission denied");
    assert_eq!(desk.snapshot(""), before);
}

#[test]
fn a_damaged_manifest_stops_gen_and_fails_validation() {
    let desk = desk_with_a_set();
    let manifest = desk.read("set/manifest.json");
    let escaping = manifest.replace("\"02-closed-loop\"", "\"../elsewhere\"");
    for damaged in [&manifest[..manifest.len() / 2], "", &escaping] {
        let before = desk.write("set/manifest.json", damaged).snapshot("");
        desk.baem("gen --out set").exits(1).complains("manifest.json is damaged");
        desk.baem("validate set").exits(1).prints("damaged");
        assert_eq!(desk.snapshot(""), before);
    }
    desk.write("set/manifest.json", manifest.replace("\"format\": 1", "\"format\": 2"));
    desk.baem("gen --out set").exits(2).complains("upgrade baem");
}

#[test]
fn a_missing_answer_is_reported_and_gen_restores_it() {
    let desk = desk_with_a_set();
    fs::remove_file(desk.path("set/02-closed-loop.out")).unwrap();
    desk.baem("validate set").exits(1).prints("02-closed-loop.out");
    desk.baem("gen --recipe quick --out set").exits(0);
    desk.baem("validate set").exits(0);
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let desk = Desk::new();
    for line in ["gen --list", "mistakes", "completions bash", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert_eq!(Ran::of(desk.command(line).stdout(writer), "").exits(0).err, "");
    }
}
