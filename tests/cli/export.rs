use std::io::Read;

use rustix::process::Signal;

use crate::faults::with_little_space;
use crate::programs::needs;
use crate::{Desk, SAMPLE, signal, wait_until};

#[test]
#[ignore = "slow"]
fn every_format_is_valid_and_the_same_as_a_folder_and_a_zip() {
    let desk = Desk::new();
    for (format, landmark) in [
        ("icpc-legacy", "problem_statement/problem.en.tex"),
        ("icpc-2025", "answer_validators/answer.ctd"),
        ("dmoj", "init.yml"),
        ("hydro", "snake/testdata/config.yaml"),
        ("qingdao", "60.out"),
        ("qingdao-problem", "1/problem.json"),
        ("oj", "60-longest-snake.out"),
        ("boj", "1.in"),
    ] {
        for out in [format, "a.zip", "b.zip"] {
            desk.baem(&format!("export --format {format} --out {out}")).exits(0);
        }
        assert!(desk.path(format).join(landmark).is_file(), "{format}");
        desk.baem(&format!("validate {format}")).exits(0).prints("60 inputs and 60 answers");
        let bytes = std::fs::read(desk.path("a.zip")).unwrap();
        assert_eq!(bytes, std::fs::read(desk.path("b.zip")).unwrap());

        let mut zip = zip::ZipArchive::new(std::io::Cursor::new(bytes)).unwrap();
        let folder = desk.snapshot(format);
        assert_eq!(zip.len(), folder.len());
        for (name, expected) in folder {
            let (mut file, mut found) = (zip.by_name(name.to_str().unwrap()).unwrap(), Vec::new());
            file.read_to_end(&mut found).unwrap();
            assert_eq!((found, file.last_modified().unwrap().year()), (expected, 1980));
        }
    }
}

#[test]
fn fuzz_seeds_are_the_games_of_the_tests() {
    use arbitrary::{Arbitrary, Unstructured};

    let desk = Desk::new();
    let games = [SAMPLE, "5\n0\n3\n2 D\n2 D\n3 L\n"];
    for (nth, text) in (1..).zip(games) {
        desk.write(&format!("set/{nth}.in"), text);
    }
    desk.baem("export --format fuzz --tests set --ties --out seeds").exits(0);
    for (nth, text) in (1..).zip(games) {
        let bytes = std::fs::read(desk.path(&format!("seeds/{nth}"))).unwrap();
        let game = baem::WithTies::arbitrary(&mut Unstructured::new(&bytes)).unwrap();
        assert_eq!(game.0.to_string(), text);
    }
}

#[test]
#[ignore = "slow"]
fn packaged_solutions_get_the_verdict_and_the_diagnosis_of_their_names() {
    needs!("g++");
    let desk = Desk::new();
    desk.baem("export --format icpc-legacy --out snake").exits(0);
    desk.baem("judge snake/submissions --tests snake/data --json r.json --no-edits")
        .exits(0)
        .prints("1 AC, 3 WA, 1 RE");
    for wrong in &desk.json("r.json")["submissions"].as_array().unwrap()[1..] {
        let name = wrong["diagnosis"][0].as_str().unwrap();
        assert!(wrong["path"].as_str().unwrap().ends_with(&format!("/{name}.cpp")));
    }
}

#[test]
fn a_weak_set_gets_no_wrong_solution_that_it_would_accept() {
    let desk = Desk::new();
    desk.write("set/1.in", SAMPLE);
    desk.baem("export --format icpc-2025 --tests set --out p")
        .exits(2)
        .complains("besides the three samples");
    desk.write("set/내 입력.in", "2 0 1 1 D");
    desk.baem("export --format icpc-2025 --tests set --out p --author 'A: \"B\"\n#'").exits(0);
    assert_eq!(desk.snapshot("p/submissions").len(), 1);
    assert_eq!(desk.read("p/data/secret/01.in"), "2\n0\n1\n1 D\n");
    assert!(desk.read("p/problem.yaml").contains(r#"credits: "A: \"B\"\n#""#));
}

#[test]
fn ties_are_refused_unless_asked_for_and_then_stated() {
    let desk = Desk::new();
    desk.baem("gen --scenario tied-turns --count 3").exits(0);
    desk.baem("export --format icpc-legacy --tests testset --out p").exits(1).complains("--ties");
    assert!(!desk.path("p").exists());
    desk.baem("export --format icpc-legacy --tests testset --out p --ties").exits(0);
    assert!(desk.read("p/problem_statement/problem.en.tex").contains("may share a second"));
    assert!(desk.read("p/input_validators/input.ctd").contains("SET(earliest = x)"));
}

#[test]
fn a_package_is_written_whole_or_not_at_all() {
    let desk = Desk::new();
    desk.write("mine/1.in", "mine")
        .write("mine.zip", "mine")
        .baem("export --format boj --out old.zip")
        .exits(0);
    let before = desk.snapshot("");
    desk.baem("export --format boj --out mine").exits(2).complains("holds something else");
    desk.baem("export --format boj --out mine.zip").exits(2).complains("no export of baem");
    let in_empty_folder = Desk::new().baem("export --format boj --out .");
    in_empty_folder.exits(2).complains("cannot be the current one");
    for out in ["new", "old.zip"] {
        with_little_space(&desk, 1, &format!("export --format oj --out {out}"))
            .exits(2)
            .complains("cannot write");
    }
    assert_eq!(desk.snapshot(""), before);
    assert!(!desk.path("new").exists());
}

#[test]
fn a_killed_export_leaves_no_half_package() {
    let desk = Desk::new();
    desk.baem("gen --scenario wander --count 4000").exits(0);
    let line = "export --format boj --tests testset --out p";
    let mut child = desk.command(line).spawn().unwrap();
    wait_until(|| desk.path(".p.baem-export/package/1.in").exists() || desk.path("p").exists());
    signal(&child, Signal::KILL);
    child.wait().unwrap();
    assert!(!desk.path("p").exists() || desk.snapshot("p").len() == 8000);
    desk.baem(line).exits(0);
    desk.baem(line).exits(0);
    assert_eq!(desk.snapshot("").len(), 8001 + 8000);
}

#[test]
fn ctrl_c_stops_a_zip_export() {
    let desk = Desk::new();
    desk.baem("gen --scenario wander --count 4000").exits(0);
    let mut child =
        desk.command("export --format boj --tests testset --out p.zip").spawn().unwrap();
    // Its threads start with the reading of the tests.
    let threads = format!("/proc/{}/task", child.id());
    wait_until(|| std::fs::read_dir(&threads).map_or(true, |threads| threads.count() > 1));
    signal(&child, Signal::STOP);
    let was_done = desk.path("p.zip").exists();
    signal(&child, Signal::INT);
    signal(&child, Signal::CONT);
    assert!(!child.wait().unwrap().success() || was_done);
    assert_eq!(desk.snapshot("").len(), 8001 + usize::from(was_done));
}

#[test]
fn an_export_says_what_it_wrote_and_what_hydro_would_refuse() {
    let desk = Desk::new();
    for name in ["a", "b", "c"] {
        desk.write(&format!("same/{name}.in"), "5\n0\n1\n1 D\n");
    }
    desk.baem("export --format icpc-legacy --tests same --out snake").prints("Wrote 1 test in");
    assert!(desk.read("snake/problem.yaml").contains("memory: 512"));
    for (count, is_refused) in [(60, false), (61, true)] {
        desk.baem(&format!("gen --scenario wander --count {count} --out set")).exits(0);
        let ran = desk.baem("export --format hydro --tests set --out h.zip").exits(0);
        assert_eq!(ran.err.contains("cancel every submission"), is_refused);
    }
}
