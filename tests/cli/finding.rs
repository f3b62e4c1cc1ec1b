//! Which files are judged, and that none which looks like a submission is passed over.

use serde_json::{Value, json};

use crate::programs::*;
use crate::{Desk, Ran};

fn paths(judged: &[Value]) -> Vec<&str> {
    judged.iter().map(|each| each["path"].as_str().unwrap()).collect()
}

fn fenced(label: &str, code: &str) -> String {
    format!("```{label}\n{}\n```\n", code.trim_end())
}

fn notebook(cells: &[&str]) -> String {
    let cell = |code: &&str| json!({"cell_type": "code", "source": Vec::from_iter(code.split_inclusive('\n'))});
    let prose = json!({"cell_type": "markdown", "source": ["# 뱀"]});
    let cells = Vec::from_iter([prose].into_iter().chain(cells.iter().map(cell)));
    format!("{:#}", json!({"cells": cells, "metadata": {}, "nbformat": 4}))
}

#[test]
fn a_file_that_is_not_judged_is_named_in_every_report() {
    needs!("gcc");
    let desk = Desk::with_one_test();
    desk.write("s/a.c", C).write("s/3190.rb", "puts 9").write("s/뱀.undefined", PYTHON);
    desk.write("s/3190", PYTHON).write("s/kim.txt", CPP).write("s/broken.ipynb", "{");
    desk.write("elsewhere.c", C).write("s/lee.md", fenced("haskell", "main = print(readLine())"));
    Ran::of(&mut desk.command_of("sh", "-c 'mkfifo s/pipe.py; ln -s ../elsewhere.c s/link.c'"), "")
        .exits(0);
    let mut command = desk.command("judge s --tests one --json r.json --junit j.xml --html r.html");
    command.env("GITHUB_ACTIONS", "true").env("GITHUB_STEP_SUMMARY", "summary.md");
    let ran = Ran::of(&mut command, "").exits(2).prints("9 submissions: 1 AC, 8 not judged");
    let annotations = String::from_iter(ran.out.lines().filter(|line| line.starts_with("::error")));
    let reports = ["r.json", "j.xml", "r.html", "summary.md"].map(|name| desk.read(name));
    for report in reports.iter().chain([&ran.out, &annotations]) {
        let names =
            ["3190.rb", "뱀.undefined", "kim.txt", "broken.ipynb", "lee.md", "pipe.py", "link.c"];
        let reasons = ["no language goes by", "symbolic link", "regular file", "haskell", "EOF"];
        for words in names.into_iter().chain(reasons) {
            assert!(report.contains(words), "no {words} in {report}");
        }
    }
    desk.write("list", "s/3190.rb\n")
        .baem("judge s --only list")
        .exits(2)
        .complains("s/3190.rb is not judged");
    desk.baem("judge s/pipe.py").exits(2).complains("regular file");
    desk.baem("stress s/3190.rb").exits(2).complains("--language");
}

#[test]
fn what_lies_beside_a_solution_is_no_submission() {
    needs!("gcc");
    let desk = Desk::with_one_test();
    let post = format!("First try:\n{}Then:\n{}", fenced("python", WRONG_PYTHON), fenced("c", C));
    for name in [
        "README.md",
        "README",
        "notes.txt",
        "풀이.md",
        "3190.md",
        "3190_kim_review.md",
        "../README.md",
    ] {
        desk.write(&format!("s/a/{name}"), &post);
    }
    desk.write("s/a/3190_kim.c", C)
        .write("s/a/input.txt", crate::SAMPLE)
        .write("s/a/main", b"\x7fELF\0printf(");
    desk.write("s/Makefile", "all:\n\tgcc a.c")
        .write("s/LICENSE", "MIT")
        .write("s/a/board.png", "");
    desk.write("s/b/statement.md", format!("# 뱀\n{}", fenced("", crate::SAMPLE)));
    std::os::unix::fs::symlink("3190_kim.c", desk.path("s/a/latest.c")).unwrap();
    assert_eq!(paths(&desk.judge("s --tests one")), ["s/a/3190_kim.c"]);
    let ran = desk.write("list", "s/a/README.md\n").baem("judge s --only list --junit j.xml");
    ran.exits(0).prints("nothing was judged");
}

#[test]
fn discovery_takes_this_problem_and_says_why() {
    let desk = Desk::with_one_test();
    let ours = [
        "kim/BOJ_03190.py",
        "lee/3190/main.py",
        "park/boj3190_v2.py",
        "park/snake.py",
        "백준/3190.\u{2005}뱀/뱀.py",
        "최/\u{1107}\u{1162}\u{11b7}.py",
    ];
    let others = [
        "kim/13190.py",
        "kim/31907.py",
        "kim3190/1000.py",
        "kim3190/dfs.py",
        "백준/10875. 뱀/뱀.py",
        "최/뱀과 사다리 게임.py",
        "최/2178.py",
    ];
    ours.iter().for_each(|name| _ = desk.write(name, "9"));
    others.iter().for_each(|name| _ = desk.write(name, "8"));
    let line = "--discover --cmd cat --tests one";
    assert_eq!(paths(&desk.judge(line)), ours.map(|name| format!("./{name}")));
    desk.baem(&format!("judge {line}"))
        .exits(0)
        .complains("lee/3190/main.py  (the number is in its folder");
    let listed = desk
        .baem("judge --discover --list")
        .exits(0)
        .prints("park/snake.py  (the title is in its name)");
    assert!(
        !listed.prints("left   ./백준/10875. 뱀/뱀.py  (it is problem 10875)").out.contains("2178")
    );
    assert_eq!(desk.judge(&format!("{line} --exclude park/ --exclude '*main.py'")).len(), 3);

    desk.baem("judge kim3190 --discover").exits(2).complains("no submission found");
    desk.write("list", "kim3190/1000.py")
        .baem("judge kim3190 --discover --only list")
        .exits(0)
        .prints("nothing was judged");
}

#[test]
#[ignore = "slow"]
fn code_is_taken_from_posts_and_notebooks_with_their_line_numbers() {
    needs!("python3", "gcc");
    let desk = Desk::with_one_test();
    let crashing = edited(PYTHON, "second += 1", "second += oops");
    let (reading, playing) = crashing.split_once("\n\nbody").unwrap();
    let around = |code: &str| {
        let quoted = fenced("python", "n = int(input())");
        format!(
            "# 뱀\n\n{}\n{quoted}\n- The code:\n\n  {}",
            fenced("", crate::SAMPLE),
            fenced("Python3", code).replace('\n', "\n  ")
        )
    };
    for (name, text) in [
        ("a.md", around(&crashing)),
        ("a.md", around(&crashing).replace('\n', "\r\n")),
        ("a.md", format!("Text\n\n{}", fenced("c", &edited(C, "second++", "oops++")))),
        ("a.ipynb", notebook(&["%load_ext autotime", reading, &format!("body{playing}")])),
    ] {
        let line = text.lines().position(|line| line.contains("oops")).unwrap() + 1;
        let judged = desk.judge_one(name, &text, "").to_string();
        assert!(
            judged.contains(&format!("line {line},"))
                || judged.contains(&format!("Main.c:{line}:")),
            "{line}: {judged}"
        );
    }
    let cp949 = encoding_rs::EUC_KR.encode(&around(PYTHON)).0.to_vec();
    assert_judged(&desk.judge_one("a.md", cp949, ""), "AC", "the code that begins on line 22");
    assert_judged(&desk.judge_one("a.ipynb", notebook(&[PYTHON]), ""), "AC", "python");
    desk.write("posts/3190.md", around(PYTHON)).write("posts/1000.py", "");
    assert_eq!(paths(&desk.judge("posts --discover --tests one")), ["posts/3190.md"]);
}

#[test]
fn an_unclear_post_says_so() {
    needs!("gcc");
    let desk = Desk::with_one_test();
    let two = fenced("py", PYTHON) + &fenced("c", C);
    let (reading, playing) = PYTHON.split_once("\n\nbody").unwrap();
    for (name, text, words) in [
        ("a.md", two.clone(), "those on lines 2, 29"),
        (
            "a.md",
            fenced("py", reading) + &fenced("py", playing),
            "none both reads input and prints",
        ),
        ("a.md", fenced("", C), "line 2 names no language"),
        ("a.ipynb", notebook(&[PYTHON, WRONG_PYTHON]), "unclear which block"),
    ] {
        let folder = Desk::with_one_test();
        folder
            .write(&format!("s/{name}"), text)
            .baem("judge s --tests one")
            .exits(2)
            .complains(words);
    }
    for text in [two, fenced("", C)] {
        assert_judged(&desk.judge_one("a.md", text, "--language c"), "AC", "");
    }
}

#[test]
#[ignore = "slow"]
fn the_size_limit_is_on_the_code_and_endless_markup_is_refused() {
    needs!("gcc");
    let desk = Desk::with_one_test();
    let long = "Prose.\n".repeat(600_000) + &fenced("c", C);
    assert_judged(&desk.judge_one("a.md", long, ""), "AC", "line 600002");
    let padded = fenced("c", &format!("{C}{}", "// Words.\n".repeat(60_000)));
    assert_judged(&desk.judge_one("a.md", padded, ""), "CE", "512 KiB");
    desk.write("a.md", "[".repeat(2 << 20))
        .baem("judge a.md --tests one")
        .exits(2)
        .complains("marks of markup");
}
