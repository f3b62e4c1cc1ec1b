//! A setter's way from a size to a package: `gen --size`, the overview, the matrix and the export.

use crate::Desk;
use crate::programs::*;

#[test]
fn a_size_is_kept_and_the_hard_group_gets_the_most() {
    let desk = Desk::new();
    desk.baem("gen --size 2").exits(2).complains("3 to 1000");
    desk.baem("gen --recipe quick --size 5").exits(2).complains("a list of");
    desk.baem("gen --size 14 --out one -j 1").exits(0).prints("Wrote 14 tests").prints("benchmark");
    desk.baem("gen --size 14 --out two -j 3").exits(0);
    assert_eq!(desk.snapshot("one"), desk.snapshot("two"));
    desk.baem("audit one --html set.html").exits(0);
    let page = desk.read("set.html");
    assert!(page.matches("<svg").count() == 14 && page.contains("The only test that exposes"));

    desk.write("r.json", include_str!("../../examples/groups.json"))
        .baem("gen --recipe r.json")
        .exits(0);
    let manifest = desk.json("testset/manifest.json");
    let count = |group: &str| {
        manifest["tests"].as_array().unwrap().iter().filter(|it| it["group"] == group).count()
    };
    assert!(count("no-apples") < count("small") && count("small") < count("full"));
    assert_eq!(desk.baem("export --tests testset --format hydro --out h.zip").exits(0).err, "");
}

#[test]
fn declared_solutions_get_a_matrix_and_a_package_must_agree_with_them() {
    needs!("python3");
    let desk = Desk::new();
    let recipe = r#"{"tests": [{"scenario": "sample-1"}, {"scenario": "closed-loop", "side": 2}],
        "package": {"solutions": "s", "time_limit": 2.5}}"#;
    desk.write("s/accepted/a.py", PYTHON).write("s/wrong_answer/b.py", WRONG_PYTHON);
    desk.write("r.json", recipe).baem("gen --recipe r.json").exits(0);
    let ran = desk
        .baem("judge s --tests testset --all --no-explain --games 0 --csv m.csv --html m.html")
        .exits(0);
    ran.prints("  .W  s/wrong_answer/b.py")
        .prints("Only 02-closed-loop catches")
        .prints("A time limit of");
    assert!(desk.read("m.csv").ends_with(",02-closed-loop,AC,WA\r\n"));
    assert!(
        desk.read("m.html").contains("class=\"only\"") && !desk.read("m.html").contains("members")
    );

    desk.baem("export --tests testset --format icpc-legacy --out p").exits(0);
    assert_eq!(desk.read("p/domjudge-problem.ini"), "timelimit = 2.5\n");
    assert!(desk.read("p/data/secret/01-closed-loop.desc").starts_with("Hits the tail"));
    let ran = desk
        .write("s/accepted/c.py", WRONG_PYTHON)
        .baem("export --tests testset --format oj --out q");
    ran.exits(1)
        .complains("c.py is declared AC")
        .complains("02-closed-loop")
        .complains("rules are fixed");
    assert!(!desk.path("q").exists());
}
