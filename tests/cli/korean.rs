//! What a person reads is Korean on a Korean system, and what a program reads is unchanged.

use regex::Regex;
use unicode_width::UnicodeWidthStr;

use crate::programs::*;
use crate::{Desk, Ran, SAMPLE};

impl Desk {
    fn in_korean(&self, line: &str) -> Ran {
        Ran::of(self.command(line).env("LANG", "ko_KR.UTF-8"), "")
    }
}

/// Two English words in a row, outside commands and quotations, are taken for a sentence.
#[track_caller]
fn assert_korean(text: &str) {
    let code = Regex::new(r"(?m)^ *(사용법: )?baem .*|`[^`]*`|'[^']*'|^    \| .*|^\S+ {3,}|^  \S+  |cc by|public\s+domain|Visual Studio|BOJ Stack").unwrap();
    let english = Regex::new(r"(?:^|[\s(\[])[A-Za-z][a-z]+ [a-z]{2,}(?:$|[\s.:,)])|\b(error|warning|Usage|default:|tip)\b").unwrap();
    assert!(text.contains(|c| ('가'..='힣').contains(&c)), "no Korean in {text}");
    assert_eq!(
        english.find(&code.replace_all(text, "")).map(|found| found.as_str().to_owned()),
        None,
        "in {text}"
    );
}

#[test]
fn the_flag_beats_the_variable_which_beats_the_system() {
    let desk = Desk::new();
    let says = |line: &str, settings: &[(&str, &str)]| {
        Ran::of(desk.command(line).envs(settings.iter().copied()), "")
    };
    let korean = ("LANG", "ko_KR.UTF-8");
    says("gen --list", &[("LANG", "ja_JP.UTF-8")]).prints("Recipes");
    says("gen --list", &[korean, ("BAEM_LOCALE", "")]).prints("레시피");
    says("gen --list", &[korean, ("LC_ALL", "C")]).prints("Recipes");
    says("gen --list", &[korean, ("BAEM_LOCALE", "en")]).prints("Recipes");
    says("gen --list --locale ko", &[("BAEM_LOCALE", "en")]).exits(0).prints("레시피");
    says("--locale=EN gen --list", &[korean, ("BAEM_LOCALE", "ko_KR")]).exits(0).prints("Recipes");
    says("gen --list", &[("BAEM_LOCALE", "kr")]).exits(2).complains("expected ko or en");
    says("gen --list --locale kr", &[korean]).exits(2).complains("쓸 수 있는 값: ko, en");
}

#[test]
fn help_and_wrong_usage_are_korean() {
    let desk = Desk::new();
    let commands = "gen solve validate audit judge run stress shrink replay export mistakes languages completions";
    let pages = commands.split(' ').map(|command| format!("{command} --help"));
    for line in pages.chain(["-h", "help", "help gen", "help help"].map(String::from)) {
        let page = desk.in_korean(&line).exits(0).out;
        assert_korean(&page);
        assert!(page.lines().all(|line| line.width() <= 100), "{page}");
    }
    for line in "|--locale ko|jduge|judge|judge a --jsno x|judge a -j 0|judge a -j x|judge a --shard 3|\
                 judge a --all --all|judge a --all=1|judge a --cmd x --language c|judge a --json|\
                 judge a --time-limit 0|gen --seed 99999999999999999999|gen --list --seed 1 --out a|\
                 export --format dmog --out a|mistakes nope|solve -x|--list gen|-- gen"
        .split('|')
    {
        assert_korean(&desk.in_korean(line).exits(2).err);
    }
}

#[test]
fn results_and_errors_are_korean() {
    let desk = Desk::with_one_test();
    desk.write("bad/1.in", "5\r\n0\n1\n1 R").write("bad/2.in", SAMPLE).write("bad/2.out", "8\n");
    desk.write("s/3190.rb", "").write("s/13190.py", "").write("list", "gone");
    let mut lines = Vec::from_iter(
        "gen --recipe quick|gen --list|gen --scenario tied-turns --out tied|gen --scenario nope|\
         gen --recipe absent|solve bad/1.in|solve absent|solve one|validate bad|validate s|validate tied|\
         audit one --fill more|audit bad|replay one/1.in|replay one/1.in --at 99|mistakes|\
         mistakes apple-stays|export --format icpc-legacy --out A|export --format hydro --out one|\
         judge s --discover --list|judge s --discover|judge s --only list|judge one|judge s --tests bad|\
         judge s --match [|judge s --json one/1.in|judge --cmd absent|judge --cmd false --tests one --ties|\
         stress --cmd true --seed 1|shrink --cmd 'echo 9' one/1.in|shrink --cmd \"echo ' 9'\" one/1.in"
            .split('|')
            .map(String::from),
    );
    for (nth, recipe) in [
        "[1]",
        "{",
        "{\"tests\": [],}",
        "{\"test\": 1}",
        "{\"tests\": [7]}",
        "{\"tests\": [{}]}",
        r#"{"tests": [{"scenario": "wander", "side": "big"}]}"#,
        r#"{"tests": [{"scenario": "wander", "side": 3, "apples": 9}]}"#,
    ]
    .iter()
    .enumerate()
    {
        desk.write(&format!("{nth}.json"), recipe);
        lines.push(format!("gen --recipe {nth}.json"));
    }
    for line in lines {
        let ran = desk.in_korean(&line);
        assert_korean(&(ran.out + &ran.err));
    }
}

#[test]
#[ignore = "slow"]
fn people_read_korean_and_programs_read_what_they_did() {
    needs!("gcc");
    let desk = Desk::new();
    desk.write("s/a.c", format!("\u{feff}{}", edited(C, "col = visit[1][1] = 1", "col = 1")));
    desk.write("s/b.c", c_main("scanf_s(\"\");"))
        .write("s/c.c", c_main("abort();"))
        .write("s/d.rb", "");
    let judge = |locale: &str| {
        let mut command = desk.command("judge s --json r.json --junit j.xml --html r.html");
        command.env("BAEM_LOCALE", locale).env("GITHUB_ACTIONS", "true");
        let ran = Ran::of(command.env("GITHUB_STEP_SUMMARY", format!("{locale}.md")), "").exits(2);
        let measured =
            Regex::new(r#""(cpu_ms|peak_kib)": \d+|(time|message)="[^"]*"|>[^<]+<|cc\w{6}\.o"#)
                .unwrap();
        let stable = |name: &str| measured.replace_all(&desk.read(name), "").into_owned();
        desk.baem(&format!("gen --recipe quick --locale {locale}")).exits(0);
        let audit = desk.baem(&format!("audit testset --json - --locale {locale}")).out;
        (ran.out, [stable("r.json"), stable("j.xml"), desk.read("testset/manifest.json"), audit])
    };
    let ((_, english), (text, korean)) = (judge("en"), judge("ko"));
    assert_eq!(english, korean);
    let (annotations, log): (Vec<&str>, Vec<&str>) =
        text.lines().partition(|line| line.starts_with("::"));
    assert_korean(&log.join("\n"));
    for words in [
        "  정답      4\n  출력      5\n",
        "  실패      06-",
        "scanf 함수를 쓰세요",
        "SIGABRT 시그널",
    ] {
        assert!(text.contains(words), "no {words} in {text}");
    }
    for report in
        [annotations.concat(), desk.read("ko.md"), desk.read("r.html"), desk.read("j.xml")]
    {
        assert!(
            report.contains("시작 칸을 몸통으로") && !report.contains("never marked"),
            "{report}"
        );
    }
    assert!(desk.read("r.html").contains("<html lang=\"ko\">"));
}
