//! When a grade is final, and how a teacher settles those that are not.

use crate::Desk;

const LINE: &str = "judge in --cmd sh --tests one --no-explain --roster r.csv --csv g.csv";

/// The score and the question in each member's first row.
fn grades(desk: &Desk) -> Vec<(String, bool)> {
    let text = desk.read("g.csv");
    let rows = csv::Reader::from_reader(text.as_bytes()).into_records().map(Result::unwrap);
    let firsts = rows.filter(|row| ["counted", "missing"].contains(&&row[2]));
    firsts.map(|row| (row[7].to_owned(), !row[row.len() - 1].is_empty())).collect()
}

fn answer(desk: &Desk, answers: &[(&str, &str)]) {
    let mut table = String::new();
    for line in desk.read("a.csv").lines() {
        let given = answers.iter().find(|(start, _)| line.starts_with(start));
        table += &format!("{line}{}\r\n", given.map_or("", |it| it.1));
    }
    desk.write("a.csv", table);
}

#[test]
fn an_untidy_class_of_thirty_is_settled_in_one_file() {
    let desk = Desk::with_one_test();
    let name = |nth: u32| format!("{}하늘", char::from_u32('가' as u32 + 28 * nth).unwrap());
    let rows = (0..30).map(|nth| format!("{},{}\n", 20_267_000 + 11 * nth, name(nth)));
    desk.write("r.csv", String::from("학번,이름\n") + &String::from_iter(rows));
    for nth in 7..30 {
        desk.write(&format!("in/{}.sh", name(nth)), if nth % 2 == 0 { "echo 9" } else { "echo 8" });
    }
    desk.write("in/2026700.sh", "echo 9")
        .write("in/haneul.sh", "echo 8")
        .write("in/1조/a.sh", "echo 9");
    desk.write(&format!("in/{}.hwp", name(4)), "").write(&format!("in/.{}.py", name(5)), "echo 9");
    desk.write("in/teacher.sh", "echo 9");
    let line = format!("{LINE} --settle a.csv --pages p");
    desk.baem(&line).exits(2).complains("a.csv");
    assert!(grades(&desk)[..8].iter().all(|it| it.1) && !grades(&desk)[8].1);
    let page = desk.read(&format!("p/{}_20267066.html", name(6)));
    assert!(page.contains("not final") && !page.contains("Nothing was handed in"));

    let (team, document, hidden) = (name(2) + " + 20267033", name(4), name(5));
    answer(
        &desk,
        &[
            ("whose,in/2026700.sh", "ok"),
            ("whose,in/haneul.sh", "#2"),
            ("whose,in/1조", &team),
            ("whose,in/teacher", "none"),
            (&format!("worth,in/{document}"), "70"),
            (&format!("worth,in/.{hidden}"), "ok"),
        ],
    );
    let answered = desk.read("a.csv");
    for _ in 0..2 {
        desk.baem(&line).exits(1);
        let expected =
            ["100", "0", "100", "100", "70", "100", "0", "0"].map(|it| (it.into(), false));
        assert_eq!(grades(&desk)[..8], expected);
        assert_eq!(desk.read("a.csv"), answered);
    }
    desk.write("a.csv", answered.replace(",70", ",170")).baem(&line).exits(2).complains("0 to 100");
    desk.write("b.csv", "my,own\n")
        .baem(&format!("{LINE} --settle b.csv"))
        .exits(2)
        .complains("no column");
    assert_eq!(desk.read("b.csv"), "my,own\n");
}

#[test]
fn no_filter_makes_a_member_missing() {
    let desk = Desk::with_one_test();
    desk.write("r.csv", "학번,이름\n20315,가온\n20316,나래\n20317,다온\n20318,라온\n");
    desk.write("in/20315_가온_뱀.sh", "echo 9").write("in/나래/3190.sh", "echo 8");
    desk.write("in/나래/final.sh", "echo 9")
        .write("in/다온/3190.sh", "echo 8")
        .write("in/다온/1000.sh", "");
    desk.baem(&format!("{LINE} --discover")).exits(2).complains("in/나래/final.sh was not judged");
    let expected = [("100", false), ("0", true), ("0", false), ("0", false)];
    assert_eq!(grades(&desk), expected.map(|(score, is_open)| (score.into(), is_open)));
    desk.baem(&format!("{LINE} --exclude *가온*"))
        .exits(2)
        .complains("20315_가온_뱀.sh was not judged");
}

#[test]
fn a_folder_that_only_leads_to_the_class_names_nobody() {
    let desk = Desk::with_one_test();
    desk.write("r.csv", "kim\nlee\n").write("home/kim/in/3190.sh", "echo 9");
    desk.baem(&LINE.replace(" in ", " home/kim/in ")).exits(2).complains("names nobody");
}

#[test]
fn a_team_shares_a_file() {
    let desk = Desk::with_one_test();
    desk.write("r.csv", "가온\n나래\n다온\n").write("in/team.sh", "echo 9");
    desk.baem(&format!("{LINE} --assign in/team.sh=가온 --assign in/team.sh=나래")).exits(0);
    assert_eq!(grades(&desk), ["100", "100", "0"].map(|it| (it.into(), false)));
}

#[test]
fn a_reopened_attempt_gets_no_zero_and_a_formula_stays_text() {
    let desk = Desk::with_one_test();
    let roster = "Identifier,Full name,Status,Grade,Maximum Grade\nParticipant 1,=가온,Submitted for grading,,10\nParticipant 2,나래,Reopened,,10\n";
    desk.write("r.csv", roster).write("in/=가온_1_assignsubmission_file/a.sh", "echo 9");
    desk.baem(&format!("{LINE} --gradebook up.csv")).exits(2).complains("reopened");
    assert!(
        desk.read("up.csv").ends_with("Participant 1,'=가온,Submitted for grading,10.00,10\r\n")
    );
    desk.write("r.csv", roster.replace(",10", ",NaN"));
    desk.baem(&format!("{LINE} --gradebook up.csv")).exits(2).complains("maximum grade");
}

#[test]
fn a_page_leads_on_and_keeps_a_teachers_edit() {
    let desk = Desk::with_one_test();
    desk.write("r.csv", "가온\n").write("in/가온.sh", "echo 8");
    let line = format!("{LINE} --pages p --html r.html --web https://a.example/?a&b");
    desk.baem(&line).exits(1);
    let page = desk.read("p/가온.html");
    assert!(page.contains("?a&amp;b\">") && !page.contains("cause unknown"));
    desk.write("p/가온.html", page.clone() + "Well tried")
        .write("in/가온.sh", "echo 9")
        .baem(&line)
        .exits(0);
    assert_eq!(desk.read("p/가온.old1.html"), page + "Well tried");
    assert!(!desk.path("r.old1.html").exists());
}

#[test]
fn a_changed_source_is_found_by_its_comment_or_else_named() {
    let desk = Desk::with_one_test();
    desk.write("week04/main.py", "# BOJ 3190 뱀\necho 8")
        .write("week04/b.py", "print(1)")
        .write("old/c.py", "");
    desk.write("changed", "week04/main.py\nweek04/b.py\n");
    let mut command =
        desk.command("judge --discover --only changed --cmd sh --tests one --no-explain");
    crate::Ran::of(command.env("GITHUB_STEP_SUMMARY", desk.path("summary")), "").exits(1);
    let summary = desk.read("summary");
    assert!(summary.contains("main.py") && summary.contains("b.py") && !summary.contains("c.py"));
}
