//! The page's side is a list of prepared lines here. `.ci/test_web.py` uses the real one.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::{Arc, Mutex};

use ts_rs::{Config, TS, TypeVisitor};

use super::protocol::{BasicTask, Compiled, JudgingTask, Ran};
use super::*;
use crate::report::locale::CHOSEN_BY_TEST;

#[derive(Clone, Default)]
struct Heard(Arc<Mutex<Vec<u8>>>);

impl Write for Heard {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.0.lock().unwrap().write(bytes)
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

/// All that baem says when the page says `lines`.
fn talk(serve: fn(Cursor<String>, Heard), lines: &[Value]) -> Vec<Value> {
    let heard = Heard::default();
    serve(Cursor::new(lines.iter().map(|line| format!("{line}\n")).collect()), heard.clone());
    let bytes = heard.0.lock().unwrap();
    serde_json::Deserializer::from_slice(&bytes).into_iter().map(|it| it.unwrap()).collect()
}

fn basic(task: Value) -> Value {
    talk(serve_basics, &[task]).remove(0)
}

/// Runs a C program on `input`, where the page reports `end` and `lack`.
fn run(input: &str, end: Value, lack: Value) -> Vec<Value> {
    let program = json!({"language": "c", "text": "int main() {}"});
    let ran = json!({
        "end": end, "lack": lack, "cpu_ms": 0, "own_ms": 0, "peak_kib": 0,
        "stdout": "9\n", "stderr": "", "record": "",
    });
    let task = json!({"task": "run", "program": program, "on": {"input": input, "ties": false}});
    talk(serve_judging, &[task, json!({"program": 0, "messages": ""}), ran])
}

#[test]
fn a_source_is_decoded_and_its_name_comes_before_a_guess() {
    let bytes = encoding_rs::EUC_KR.encode("// 뱀의 머리를 옮긴다\n#include <stdio.h>\n").0;
    let read = |name: &str| basic(json!({"task": "read", "name": name, "bytes": bytes}));
    assert!(read("")["done"]["text"].as_str().unwrap().starts_with("// 뱀의 머리"));
    for (name, language) in [("", "c"), ("뱀.txt", "c"), ("뱀.CPP", "cpp")] {
        assert_eq!(read(name)["done"]["language"], language);
    }
    assert_eq!(
        basic(json!({"task": "read", "name": "", "bytes": b"hello"}))["done"]["language"],
        Value::Null
    );
}

#[test]
fn an_input_is_solved_as_it_was_typed_or_its_fault_is_placed() {
    let solve = |input: &str| basic(json!({"task": "solve", "input": input, "ties": false}));
    let [tidy, untidy] = ["9\n0\n1\n10 D", "9 0 1 10 d"].map(|it| solve(it)["done"].take());
    assert_eq!((&tidy["answer"], &tidy["untidy"]), (&json!(9), &Value::Null));
    assert_eq!(untidy["input"], "9\n0\n1\n10 D\n");
    assert!(untidy["untidy"].as_str().unwrap().starts_with("line 1, column 2"));
    assert!(solve("9\n0\n1\n10 R")["error"].as_str().unwrap().starts_with("line 4, column 4"));
}

#[test]
fn a_short_game_gets_a_fifth_of_the_limit_and_a_long_one_all() {
    let laps = String::from_iter((1..=30).map(|nth| format!(" {} D", nth * 99)));
    for (input, limit_ms) in [("9 0 1 10 D".into(), 200), (format!("100 0 30{laps}"), 1000)] {
        assert_eq!(run(&input, json!({"Exited": 0}), Value::Null)[1]["run"]["limit_ms"], limit_ms);
    }
}

#[test]
fn running_out_of_steps_is_a_verdict_that_names_no_time() {
    let said = run("9 0 1 10 D", json!("OverSteps"), Value::Null);
    let view = &said.last().unwrap()["done"];
    assert_eq!(view["verdict"], "TLE");
    assert!(view["case"]["trouble"].as_str().unwrap().starts_with("stopped at the limit on steps"));
}

#[test]
fn what_a_browser_lacks_is_no_verdict() {
    CHOSEN_BY_TEST.set(Some(Locale::Korean));
    let said =
        run("9 0 1 10 D", json!({"Signalled": 6}), json!({"@lack": "feature", "name": "sleep"}));
    assert_eq!(said.len(), 3);
    assert!(said[2]["error"].as_str().unwrap().contains("sleep 기능이 이 페이지에는"));
}

/// The TypeScript of each type that was visited and of all that it holds, by name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new().with_large_int("number");
        // Only a derived type has a file of its own, and so a declaration.
        if T::output_path().is_some() {
            let text = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config));
            self.0.insert(T::ident(&config), text.replace(" \n", "\n"));
        }
        T::visit_dependencies(self);
    }
}

#[test]
fn the_page_has_the_types_of_these_messages() {
    let mut declarations = Declarations::default();
    declarations.visit::<BasicTask>();
    declarations.visit::<JudgingTask>();
    declarations.visit::<Message>();
    declarations.visit::<Compiled>();
    declarations.visit::<Ran>();
    let types: Vec<String> = declarations.0.into_values().collect();
    let text = format!("// `cargo test --lib web` writes this file.\n\n{}", types.join("\n"));
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/web/src/messages.d.ts");
    if std::fs::read_to_string(path).ok().as_ref() != Some(&text) {
        std::fs::write(path, text).unwrap();
        panic!("{path} was outdated. It has been written anew, so commit it.");
    }
}
