use crate::{Desk, SAMPLE};

#[test]
fn built_in_sets_have_no_gap_and_use_whole_lists() {
    let desk = Desk::new();
    for recipe in ["default", "quick"] {
        desk.baem(&format!("gen --recipe {recipe} --seed 9")).exits(0);
        let report = desk.baem("audit testset --json -").exits(0).json();
        assert_eq!(report["missed_situations"] == serde_json::json!([]), recipe == "default");
        assert_eq!(report["survivors"].as_array().unwrap().len(), 0);
        assert_eq!(report["sensitivity"]["apples"]["most_in_one_test"], 99);
        assert_eq!(report["sensitivity"]["turns"]["most_in_one_test"], 100);
        assert!(report["sensitivity"]["show_any_length_error"].as_u64().unwrap() > 0);
    }
}

#[test]
fn a_weak_set_is_told_what_it_lacks_and_can_be_filled() {
    let desk = Desk::new();
    desk.write("set/1.in", SAMPLE).write("set/1.ans", "9\n");
    let ran = desk.baem("audit set --json report.json --fill set").exits(1);
    ran.prints("N = 100").prints("tail").prints("start-cell-unmarked").prints("killed by 2/3/");

    let report = desk.json("report.json");
    let survivor = &report["survivors"][0];
    desk.write("kill.txt", survivor["input"].as_str().unwrap());
    let wrong = desk.baem(&format!("solve kill.txt --mistake {}", survivor["name"]));
    assert_ne!(wrong.out, format!("{}\n", survivor["expected"]));

    let missed = report["missed_situations"].as_array().unwrap();
    let words = "eats without growing only when: heading left, after the last turn, an apple ahead";
    assert!(missed.iter().any(|situation| situation["description"] == words));
    let filled = desk.baem("audit set --json -").exits(0).json();
    assert_eq!(filled["missed_situations"], serde_json::json!([]));
    let files = desk.snapshot("set");
    assert!(files.len() <= 2 * 60 && files.keys().all(|name| name.extension().unwrap() != "out"));
}

#[test]
fn faulty_and_duplicate_files_are_gaps() {
    let desk = Desk::new();
    desk.baem("gen --recipe quick --out set").exits(0);
    desk.write("set/a.in", SAMPLE).write("set/a.out", "10\n");
    desk.write("set/b.in", SAMPLE.replace('\n', "\r\n")).write("set/b.out", "9\n");
    desk.write("set/c.in", "1\n0\n1\n1 D\n").write("set/c.out", "1\n");
    let report = desk.baem("audit set --json").exits(1).json();
    let kinds: Vec<_> = report["faults"].as_array().unwrap().iter().map(|f| &f["kind"]).collect();
    assert_eq!(kinds, ["wrong-answer", "untidy", "duplicate", "invalid"]);
}

#[test]
fn a_subset_keeps_the_kills_and_inputs_need_no_answers() {
    let desk = Desk::new();
    desk.baem("gen").exits(0);
    desk.baem("audit testset --subset small").exits(0);
    let files = desk.snapshot("small");
    assert!(files.len() <= 2 * 15);
    for answer in files.keys().filter(|name| name.extension().unwrap() == "out") {
        std::fs::remove_file(desk.path("small").join(answer)).unwrap();
    }
    desk.baem("audit small").exits(0);
}

#[test]
fn a_subset_keeps_tests_whose_names_read_alike() {
    use std::os::unix::ffi::OsStrExt;
    let desk = Desk::new();
    desk.write("set/가.in", SAMPLE);
    // 가 and 나 in CP949, then two names in no encoding.
    let names: [&[u8]; 4] = [b"\xb0\xa1.in", b"\xb3\xaa.in", b"\xff.in", b"\x80.in"];
    for (name, input) in
        names.into_iter().zip(["2 0 1 1 L", "100 0 1 1 D", "3 0 2 1 D 2 D", "3 0 1 10000 D"])
    {
        std::fs::write(desk.path("set").join(std::ffi::OsStr::from_bytes(name)), input).unwrap();
    }
    let whole = desk.baem("audit set --subset small --json -").exits(1).json();
    let subset = desk.baem("audit small --json -").json();
    assert_eq!((&subset["tests"], &subset["survivors"]), (&5.into(), &whole["survivors"]));
    assert_eq!(desk.read("small/나.in"), "100\n0\n1\n1 D\n");
}
