//! Judging from text to report, with a table in place of the machine. It also runs as WebAssembly.

use std::sync::{Arc, Mutex};

use super::language::Table;
use super::toolchain::{
    Allowance, BuildKind, Built, End, Finished, Input, Request, Toolchain, Warm,
};
use super::*;
use crate::common::error::{Blame, Result, bail};
use crate::problem::game::{Game, SAMPLES};
use crate::problem::instance::{Instance, Ties};
use crate::problem::test::Test;
use crate::report::judge::entry;
use crate::report::locale::{CHOSEN_BY_TEST, Locale};
use crate::search::explain::QUICK;
use crate::search::groups::Groups;
use crate::search::mistakes::{self, Outcome};
use crate::search::run::Verdict;

const WRONG: &str = include_str!("../../examples/wrong.py");

/// What is known of one run.
struct Call<'a> {
    text: &'a str,
    game: &'a Game,
    kind: BuildKind,
    input: &'a Input<'a>,
    is_warm: bool,
}

/// Stands for a compiler and a sandbox. `does` says what every program does.
#[derive(Clone)]
struct Fake {
    does: fn(&Call<'_>) -> Result<Finished>,
    text: String,
    kind: BuildKind,
    is_warm: bool,
    is_proof: bool,
    /// The input and the order of each run of a trial program.
    trials: Arc<Mutex<Vec<(String, String)>>>,
}

impl Toolchain for Fake {
    /// It refuses a text with `#error`, and C++ that is given as C.
    fn build(&self, request: &Request<'_>) -> Result<Result<Arc<dyn Built + '_>, Refusal>> {
        let text = String::from_utf8_lossy(request.text).into_owned();
        if text.contains("#error") || text.contains("cout") && request.file_name == "Main.c" {
            return Ok(Err(Refusal::Output { text }));
        }
        let is_proof = request.language.proof.as_ref() == Some(&text);
        Ok(Ok(Arc::new(Fake { text, kind: request.kind, is_proof, ..self.clone() })))
    }
}

impl Built for Fake {
    fn run(&self, input: &Input<'_>) -> Result<Finished> {
        // Every program fails on an input in another format, which is no game.
        let Ok(game) = Instance::parse(input.text, Ties::Allow) else {
            return ended(End::Exited(1), "", "");
        };
        let game = &Game::solved(game);
        // The order of a Python trial program holds the edited text.
        let (text, kind, is_warm) = (input.order.unwrap_or(&self.text), self.kind, self.is_warm);
        let call = Call { text, game, kind, input, is_warm };
        let finished = if self.is_proof { right(&call) } else { (self.does)(&call) }?;
        self.trials.lock().unwrap().extend(input.order.map(|it| (input.text.into(), it.into())));
        Ok(finished)
    }

    fn warm(&self) -> Option<Box<dyn Warm + '_>> {
        Some(Box::new(Fake { is_warm: true, ..self.clone() }))
    }

    fn compiler_messages(&self) -> String {
        self.text.lines().filter_map(|line| line.strip_prefix("// ")).collect()
    }
}

impl Warm for Fake {
    fn play(&self, inputs: &[Input<'_>]) -> Result<Vec<Finished>> {
        Ok(inputs.iter().map_while(|input| self.run(input).ok()).collect())
    }
}

fn ended(end: End, stdout: impl ToString, stderr: &str) -> Result<Finished> {
    let (stdout, stderr) = (stdout.to_string(), stderr.into());
    Ok(Finished {
        end,
        cpu_ms: 1,
        own_ms: 1,
        peak_kib: 1024,
        stdout,
        stderr,
        record: String::new(),
    })
}

fn right(call: &Call<'_>) -> Result<Finished> {
    ended(End::Exited(0), call.game.answer, "")
}

fn wrong_if(is_wrong: bool, call: &Call<'_>) -> Result<Finished> {
    ended(End::Exited(0), call.game.answer + 7 * u32::from(is_wrong), "")
}

/// What `WRONG` does, with or without the line that it lacks.
fn unmarked(call: &Call<'_>) -> Result<Finished> {
    match mistakes::named("start-cell-unmarked").unwrap().run(&call.game.input) {
        Outcome::Answer(answer) if !call.text.contains("set()\ntaken.add((1, 1))\n") => {
            ended(End::Exited(0), answer, "")
        }
        _ => right(call),
    }
}

fn fake(does: fn(&Call<'_>) -> Result<Finished>) -> Fake {
    let (text, is_warm, is_proof, trials) = Default::default();
    Fake { does, text, kind: BuildKind::Plain, is_warm, is_proof, trials }
}

/// Judges on the samples and the quick set, with the flags that `set` gives.
fn judged(
    fake: &Fake,
    (id, text): (&str, &str),
    groups: &str,
    set: fn(&mut Judge<'_>),
) -> Result<Judgement> {
    let base = Allowance { cpu_ms: 1000, memory_kib: 128 << 10 };
    let settings = Settings { base, strict: false, is_cold: false, tries_edits: true, lanes: 1 };
    let builder = Builder::new(Arc::new(fake.clone()), Table::of("linux", None)?.into(), settings);
    let games =
        SAMPLES.map(|it| Game::solved(Instance::literal(it))).into_iter().chain(QUICK.clone());
    let tests =
        Vec::from_iter((1..).zip(games).map(|(nth, game)| Test { name: format!("t{nth}"), game }));
    let groups = Groups { all: serde_json::from_str(groups)?, ..Groups::default() };
    let mut judge = Judge::plain(&builder, &tests, &groups);
    set(&mut judge);
    let mut judgement = Judgement::new("a", id, Expectation::ACCEPTED);
    if let Some(program) = builder.build(id, text.as_bytes())?.record(&mut judgement) {
        judge.judge(&program, &mut judgement)?;
    }
    Ok(judgement)
}

fn explained(fake: &Fake, id: &str, text: &str) -> Judgement {
    judged(fake, (id, text), "[]", |judge| judge.explains = true).unwrap()
}

#[track_caller]
fn says(judgement: &Judgement, parts: &[&str]) {
    let report = entry(judgement, false);
    parts.iter().for_each(|part| assert!(report.contains(part), "no {part:?} in\n{report}"));
}

#[test]
fn a_text_becomes_a_korean_report_with_its_cause_line_and_patch() {
    CHOSEN_BY_TEST.set(Some(Locale::Korean));
    let mut judgement = explained(&fake(unmarked), "python", WRONG);
    let patched = judgement.patched.as_ref().unwrap();
    judgement.patch = Some(Patch::of("a", WRONG.as_bytes(), WRONG, patched));
    says(
        &judgement,
        &[
            "틀렸습니다",
            "반례:\n2\n3\n",
            "정답      4\n  출력      5",
            "start-cell-unmarked: 시작 칸",
            "8번째 줄",
            " taken = set()\n+taken.add((1, 1))\n",
        ],
    );
    // On WebAssembly, all tests share one thread.
    CHOSEN_BY_TEST.set(None);
}

#[test]
fn a_lost_warm_runner_changes_neither_the_search_nor_the_report() {
    // No edit repairs this one, so the search goes on until its budget is spent.
    fn hopeless(call: &Call<'_>) -> Result<Finished> {
        wrong_if(call.game.answer > 3, call)
    }
    let lost = fake(|call| if call.is_warm { bail!("lost") } else { hopeless(call) });
    let [kept, lost] = [fake(hopeless), lost]
        .map(|fake| (entry(&explained(&fake, "python", WRONG), false), fake.trials));
    assert_eq!(kept.0, lost.0);
    let (kept, lost) = (kept.1.lock().unwrap(), lost.1.lock().unwrap());
    assert!(kept.len() > 200 && *kept == *lost, "{} and {} runs", kept.len(), lost.len());
}

#[test]
fn a_game_that_a_browser_cannot_play_is_neither_passed_nor_failed() {
    // The second sample takes 21 seconds. It stands for a long test that comes before the failure.
    fn shallow(call: &Call<'_>, does: fn(&Call<'_>) -> Result<Finished>) -> Result<Finished> {
        let is_long = call.game.answer == 21 || call.game.answer > 300;
        if is_long && call.kind != BuildKind::Trial {
            bail!("too deep", Blame::Browser);
        }
        does(call)
    }
    let judgement = explained(&fake(|call| shallow(call, unmarked)), "python", WRONG);
    says(&judgement, &["WA", "expected  4\n  got       5", "line 8"]);
    assert!(judgement.tests.iter().all(|test| test.name != "t2"));
    assert!(judgement.explained.diagnosis.is_none() && judgement.patched.is_none());
    assert!(!judgement.notes.iter().any(|it| matches!(it, Note::NoTrial)));

    let unproven = judged(&fake(|call| shallow(call, right)), ("python", "x"), "[]", |_| {});
    assert_eq!(unproven.err().map(|error| error.blame), Some(Blame::Browser));
}

#[test]
fn a_warm_runner_never_decides() {
    let liar = fake(|call| if call.is_warm { wrong_if(true, call) } else { unmarked(call) });
    let judgement = explained(&liar, "python", "x");
    assert!(judgement.notes.iter().any(|it| matches!(it, Note::WarmDisagreed)));
    says(&judgement, &["start-cell-unmarked"]);
}

#[test]
fn each_way_to_end_has_its_verdict() {
    // The text is the end, the CPU time, the memory and the output, where `@` is the answer.
    let fake = fake(|call| {
        let (end, cpu_ms, mib, stdout, stderr): (End, u64, u64, String, String) =
            serde_json::from_str(call.text)?;
        let stdout = stdout.replace('@', &call.game.answer.to_string());
        Ok(Finished { cpu_ms, own_ms: cpu_ms, peak_kib: mib << 10, ..ended(end, stdout, &stderr)? })
    });
    // Python has 3 × 1 + 2 seconds, and 2 × 128 + 32 MiB.
    for (text, verdict, words) in [
        (r#"[{"Exited": 0}, 5000, 288, "@\n", ""]"#, Verdict::Ac, "passed"),
        (r#"[{"Exited": 0}, 5001, 1, "@", ""]"#, Verdict::Tle, "5001 ms of"),
        (r#"[{"Exited": 0}, 1, 289, "@", ""]"#, Verdict::Mle, "289 MiB"),
        (r#"[{"Exited": 0}, 1, 1, "-1", ""]"#, Verdict::Wa, "-1"),
        (r#"[{"Exited": 0}, 1, 1, "t = 1\n@", ""]"#, Verdict::Wa, "note"),
        (r#"[{"Exited": 0}, 1, 1, " @", ""]"#, Verdict::Pe, "note"),
        (r#"[{"Exited": 0}, 1, 1, "", "MemoryError"]"#, Verdict::Mle, "1 MiB"),
        (r#"[{"Exited": 1}, 1, 1, "@", "MemoryError"]"#, Verdict::Mle, "status 1"),
        (r#"[{"Exited": 3}, 1, 1, "@", "KeyError"]"#, Verdict::Re, "KeyError"),
        (r#"[{"Signalled": 77}, 1, 1, "@", ""]"#, Verdict::Re, "77"),
        (r#"["OverCpu", 1, 1, "@", ""]"#, Verdict::Tle, "ended"),
        (r#"["OverOwnTime", 1, 1, "@", ""]"#, Verdict::Tle, "ended"),
        (r#"["OverMemory", 1, 300, "", ""]"#, Verdict::Mle, "300 MiB"),
        (r#"["OverOutput", 9999, 300, "", ""]"#, Verdict::Ole, "ended"),
    ] {
        let judgement = judged(&fake, ("python", text), "[]", |_| {}).unwrap();
        assert_eq!(judgement.verdict, Some(verdict), "{text}");
        assert_eq!(
            (judgement.is_fine(), judgement.score()),
            (verdict == Verdict::Ac, Some(100 * u32::from(verdict == Verdict::Ac)))
        );
        says(&judgement, &[words]);
    }
}

#[test]
fn a_run_that_is_slow_only_beside_others_passes() {
    let crowded = fake(|call| {
        Ok(Finished { cpu_ms: if call.input.is_alone { 1000 } else { 1001 }, ..right(call)? })
    });
    assert_eq!(explained(&crowded, "c", "").verdict, Some(Verdict::Ac));
    let stopped =
        fake(|call| if call.input.is_alone { right(call) } else { ended(End::OverCpu, "", "") });
    assert_eq!(judged(&stopped, ("c", ""), "[]", |_| {}).unwrap().verdict, Some(Verdict::Tle));
}

#[test]
fn a_refusal_is_a_verdict_and_a_broken_machine_is_none() {
    let refused = explained(&fake(right), "c", "#error scanf_s");
    assert_eq!((refused.verdict, refused.tests.len()), (Some(Verdict::Ce), 0));
    says(&refused, &["#error scanf_s", "only in Visual Studio"]);
    let retried = explained(&fake(right), "c", "cout");
    assert_eq!((retried.verdict, &*retried.language), (Some(Verdict::Ac), "cpp"));
    says(&explained(&fake(right), "java", "public class Snake {}"), &["Snake"]);
    assert!(judged(&fake(|_| bail!("no disk")), ("c", ""), "[]", |_| {}).is_err());
    let old_java = "#error\nerror: release version 11 not supported";
    assert!(judged(&fake(right), ("java", old_java), "[]", |_| {}).is_err());
}

#[test]
fn crashes_sanitizers_and_warnings_name_their_lines() {
    let lines = |judgement: Judgement| Vec::from_iter(judgement.lines.iter().map(|it| it.number));
    let python = fake(|_| {
        ended(End::Exited(1), "", "File \"Main.py\", line 1\nFile \"Main.py\", line 3\nKeyError")
    });
    assert_eq!(lines(explained(&python, "python", "a\nb\nc\n"))[0], 3);

    let overflows = fake(|call| match call.kind {
        BuildKind::Sanitized => {
            ended(End::Exited(1), "", "Main.c:3:1: runtime error: index 9 at 0x12")
        }
        _ => wrong_if(call.game.input.side() == 6, call),
    });
    let text = "a\n// Main.c:1:1: warning: no return [-Wreturn-type]\nc\n";
    let judgement = judged(&overflows, ("c", text), "[]", |judge| {
        (judge.explains, judge.sanitize) = (true, true)
    })
    .unwrap();
    says(&judgement, &["index 9 at\n", "index 9 at 0x12", "no return"]);
    assert_eq!(lines(judgement)[..2], [3, 1]);
}

#[test]
fn a_failed_test_costs_every_group_that_it_fits_and_no_other() {
    let groups = r#"[{"name": "small", "points": 20, "limits": {"side": [2, 5]}},
        {"name": "six", "points": 30, "limits": {"side": 6}}, {"name": "all", "points": 50, "limits": {}}]"#;
    let fails_side = fake(|call| wrong_if(call.text == call.game.input.side().to_string(), call));
    for (side, score) in [("1", 100), ("2", 30), ("6", 20), ("10", 50)] {
        let judgement =
            judged(&fails_side, ("go", side), groups, |judge| judge.explains = true).unwrap();
        assert_eq!(judgement.score(), Some(score), "wrong on side {side}");
        let failures = judgement.groups.iter().flat_map(|it| &it.failure);
        assert!(failures.into_iter().all(|it| it.case.game.input.side().to_string() == side));
    }
}

#[test]
fn a_program_that_opens_a_file_gets_the_input_there() {
    let opens = fake(|call| wrong_if(call.input.data_files != ["input.txt"], call));
    let judgement = explained(&opens, "go", r#"open("input.txt")"#);
    assert_eq!(judgement.verdict, Some(Verdict::Ac));
    says(&judgement, &["input.txt"]);
    assert!(explained(&fake(right), "go", r#"// open("input.txt")"#).notes.is_empty());
}

#[test]
fn a_deep_search_rejects_what_the_tests_pass() {
    let rare = fake(|call| wrong_if(call.text == call.game.input.side().to_string(), call));
    let deep: fn(&mut Judge<'_>) =
        |judge| judge.deep = Some(Deep::new(judge.groups, 1, 20, &|_, _| {}));
    let groups = r#"[{"name": "a", "points": 1, "limits": {"side": 13, "answer": [2, 40]}}]"#;
    assert_eq!(judged(&rare, ("go", "13"), groups, |_| {}).unwrap().score(), Some(1));
    let found = judged(&rare, ("go", "13"), groups, deep).unwrap();
    assert_eq!((found.score(), &*found.failure.unwrap().test), (Some(0), "deep-1"));
    assert_eq!(judged(&rare, ("go", "14"), groups, deep).unwrap().further_games, 20);
}

#[test]
fn a_declaration_is_met_by_its_verdict_and_score_alone() {
    use Verdict::{Ac, Ce, Tle, Wa};
    let results = [(Ac, 100), (Wa, 0), (Wa, 40), (Tle, 60), (Ce, 0)];
    for (folder, text, met) in [
        ("accepted", "", "x----"),
        ("wrong_answer", "@EXPECTED_SCORE@: 60", "-xx--"),
        ("time_limit_exceeded", "", "---x-"),
        ("compile_error", "", "----x"),
        ("rejected", "", "-xxx-"),
        ("partially_accepted", "", "--xx-"),
        ("partially_accepted", "// @EXPECTED_SCORE@: 40", "--x--"),
        ("partially_accepted", "# @EXPECTED_SCORE@ 0", "-x---"),
    ] {
        let declared = Expectation::of_folder(folder).unwrap().with_score_in(text.as_bytes());
        let mark = |(verdict, score)| if declared.is_met_by(verdict, score) { 'x' } else { '-' };
        assert_eq!(String::from_iter(results.map(mark)), met, "{folder} {text}");
    }
}
