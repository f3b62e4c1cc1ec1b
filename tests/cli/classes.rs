//! A class, from the download to the upload.

use std::io::{Cursor, Write};

use crate::Desk;
use crate::programs::*;

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn as_html(code: &str) -> String {
    let line = |line: &str| format!("<p>{}</p>", line.replace('&', "&amp;").replace('<', "&lt;"));
    code.lines().map(line).collect()
}

#[test]
fn a_moodle_download_and_worksheet_give_a_file_to_upload() {
    needs!("gcc", "g++");
    let desk = Desk::with_one_test();
    let (project, wrong) =
        (zipped(&[("hw/snake.c", C.as_bytes()), ("hw/a.out", b"")]), c_main("puts(\"8\");"));
    let download = zipped(&[
        ("가온 김_1_assignsubmission_file/hw.zip", &project),
        ("가온 김_2_assignsubmission_file/a.c", wrong.as_bytes()),
        ("나래 이_3_assignsubmission_onlinetext/onlinetext.html", as_html(C).as_bytes()),
        ("다온 박_4_assignsubmission_file/보고서.hwp", b""),
        (
            "라온 최_6_assignsubmission_onlinetext/onlinetext.html",
            as_html(&format!("안녕하세요\n{C}")).as_bytes(),
        ),
    ]);
    let sheet = |people_in: &[usize], cells: [(&str, &str); 6]| {
        let people = [
            ("가온 김", ""),
            ("가온 김", "2 일 늦음"),
            ("나래 이", ""),
            ("다온 박", ""),
            ("마루 정", ""),
            ("라온 최", ""),
        ];
        let row = |nth: usize| {
            let ((name, status), (grade, comment)) = (people[nth - 1], cells[nth - 1]);
            format!("참가자{nth},{name},{status},{grade},10.00,-,{comment}\r\n")
        };
        let rows = String::from_iter(people_in.iter().copied().map(row));
        format!(
            "\u{feff}식별자,전체 이름,상태,성적,최대 성적,마지막 수정됨(성적),피드백 코멘트\r\n{rows}"
        )
    };
    desk.write("all.zip", download).write("sheet.csv", sheet(&[1, 2, 3, 4, 5, 6], [("", ""); 6]));
    let line = "judge all.zip --tests one --no-explain --roster sheet.csv --gradebook up.csv --pages p --html r.html";
    let ran =
        desk.baem(line).exits(2).prints("5 of 6 members handed in").prints("late      가온 김 2");
    let ran = ran.complains("names from \"전체 이름\"").complains("- 다온 박 4: all.zip/다온 박_4");
    ran.complains("lets that one's score stand.").complains("--settle");
    let right = ("10.00", "AC: 100 of 100 points.");
    let wrong = (
        "0.00",
        "WA: 0 of 100 points. It was handed in late. It fails on 6/3/3 4/2 5/5 3/3/3 D/15 L/17 D (answer 9; / is a line end).",
    );
    let missing = ("0.00", "Nothing was handed in.");
    assert_eq!(
        desk.read("up.csv"),
        sheet(&[1, 2, 3, 5], [right, wrong, right, ("", ""), missing, ("", "")])
    );

    for (page, words) in [
        ("가온_김_1", "100 of 100 points</p>"),
        ("가온_김_2", "Copy the input below"),
        ("다온_박_4", "no code is read from a document"),
        ("마루_정_5", "If you did hand something in"),
        ("라온_최_6", "says nothing about your code"),
    ] {
        assert!(desk.read(&format!("p/{page}.html")).contains(words), "{page}");
    }
    assert!(
        desk.read("r.html").contains("guessed to be C11")
            && !desk.read("p/라온_최_6.html").contains("guessed")
    );
}

#[test]
fn a_canvas_download_and_gradebook_give_a_file_to_upload() {
    let desk = Desk::with_one_test();
    let names = [
        "kimgaon_LATE_11_701_a.sh",
        "leenarae_12_702_a.sh",
        "leenarae_12_799_a-1.sh",
        "studenttest_19_703_a.sh",
    ];
    let scripts = ["echo 9", "echo 9", "echo 8", "echo 8"].map(str::as_bytes);
    desk.write("submissions.zip", zipped(&Vec::from_iter(names.into_iter().zip(scripts))));
    let sheet = |kim: &str, lee: &str| {
        format!(
            "Student;ID;SIS Login ID;Section;Stack (76);뱀과 사다리 (77);Current Score\r\n;;;;;Manual Posting;\r\n\
             \x20   Points Possible;;;;5,00;20,00;(read only)\r\nKim, Gaon;11;gk;A;4,00;{kim};80\r\n\
             Lee, Narae;12;nl;A;;{lee};\r\nPark, Daon;13;dp;A;;EX;\r\nStudent, Test;19;0f;A;;;\r\n"
        )
    };
    desk.write("grades.csv", sheet("3,00", ""));
    let line = "judge submissions.zip --cmd sh --tests one --no-explain --roster grades.csv --gradebook up.csv";
    let ran = desk
        .baem(line)
        .exits(2)
        .complains("--column with one of \"Stack (76)\", \"뱀과 사다리 (77)\"");
    assert_eq!(ran.out, "");
    let ran =
        desk.baem(&format!("{line} --column 사다리")).exits(1).prints("late      Kim, Gaon 11");
    ran.prints("had for: Kim, Gaon 11").prints("with a grade: Park, Daon 13");
    // Canvas would take every other cell for a change too.
    let upload = |kim: &str, lee: &str| {
        format!(
            "Student;ID;SIS Login ID;Section;뱀과 사다리 (77)\r\nKim, Gaon;11;gk;A;{kim}\r\nLee, Narae;12;nl;A;{lee}\r\n"
        )
    };
    assert_eq!(desk.read("up.csv"), upload("20,00", "20,00"));
    desk.baem(&format!("{line} --column 77 --counts last")).exits(1).prints("the last counts");
    assert_eq!(desk.read("up.csv"), upload("20,00", "0,00"));
}

#[test]
fn a_doubtful_file_is_marked_until_the_teacher_assigns_it() {
    let desk = Desk::with_one_test();
    desk.write("in/20260002_가온.sh", "echo 9")
        .write("r.csv", "학번,이름\n20260001,가온\n20260002,나래\n");
    let line = "judge in --cmd sh --tests one --roster r.csv --csv g.csv --gradebook g.xlsx";
    desk.baem(line)
        .exits(2)
        .complains("more than one member (가온 20260001, 나래 20260002)")
        .complains("--assign");
    assert!(
        desk.read("g.csv")
            .contains("가온,20260001,counted,,,,,,,,in/20260002_가온.sh may be this member's")
    );
    desk.baem(&format!("{line} --assign in=nobody")).exits(2).complains("fits 0 members");
    desk.baem(&format!("{line} --assign in/20260002_가온.sh=가온"))
        .exits(0)
        .prints("missing   나래");
    desk.baem("judge in --cmd sh --tests one --roster g.xlsx --assign in=가온 --gradebook again.csv --column score").exits(0);
    assert!(desk.read("again.csv").contains("20260001,가온,100,AC: 100 of 100 points."));
}

#[test]
fn no_output_replaces_another_or_a_users_work() {
    let desk = Desk::with_one_test();
    desk.write("in/가온.sh", "echo 9").write("r.csv", "가온\n").write("file", "mine");
    let line = "judge in --cmd sh --tests one --roster r.csv";
    for (flags, words) in [
        ("--pages p --html p/가온.html", "two reports"),
        ("--json a --csv ./A", "two reports"),
        ("--json p --pages p", "two reports"),
        ("--gradebook r.csv", "not a report"),
        ("--html in", "not a report"),
        ("--csv file/g.csv", "cannot write"),
        ("--pages file", "cannot write"),
    ] {
        assert_eq!(desk.baem(&format!("{line} {flags}")).exits(2).complains(words).out, "");
    }
    desk.baem(&format!("{line} --csv g.csv")).exits(0);
    desk.write("in/가온.sh", "echo 8").baem(&format!("{line} --csv g.csv")).exits(1);
    assert!(!desk.path("g.old1.csv").exists());
    let edited = desk.read("g.csv") + "mine";
    desk.write("g.csv", &edited)
        .baem(&format!("{line} --csv g.csv"))
        .complains("kept as g.old1.csv");
    assert_eq!(desk.read("g.old1.csv"), edited);
}

#[test]
#[ignore = "slow"]
fn judging_again_reuses_only_what_still_holds() {
    needs!("gcc");
    let desk = Desk::with_one_test();
    let wrong = edited(C, "col = visit[1][1] = 1", "col = 1");
    let depends =
        c_main(&format!("puts(fopen({:?}, \"r\") ? \"9\" : \"no\");", desk.path("lib/module")));
    desk.write("one/2.in", "2\n3\n1 2\n2 1\n2 2\n3\n1 D\n2 D\n3 D\n").write("lib/other", "");
    desk.write("s/a.c", &wrong)
        .write("s/b.c", C)
        .write("s/c.c", depends)
        .write("p/s_a.c.diff", "mine");
    let line = "s --tests one --allow-read lib --fix=p --games 50";
    let first = desk.judge(line);
    assert!(first[0]["patch"].is_string() && desk.read("p/s_a.c.diff") == "mine");
    assert_eq!(desk.read("p/s_a.c.new1.diff"), first[0]["patch"].as_str().unwrap());
    // Even the measured times and memory are the same, so it was not judged afresh.
    assert_eq!(desk.judge(line), first);

    let again = desk.write("s/b.c", &wrong).judge(line);
    assert_eq!((&again[0], &again[1]["diagnosis"]), (&first[0], &first[0]["diagnosis"]));
    let again = desk.write("lib/module", "").judge(line);
    assert_eq!(
        [&first[2], &again[2]].map(|it| it["failure"]["test"].as_str()),
        [Some("1"), Some("2")]
    );
}
