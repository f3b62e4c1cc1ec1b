//! Files that the first release wrote must keep working, and its reports must keep their fields.

use std::path::Path;

use serde_json::Value;

use crate::Desk;
use crate::programs::needs;

fn desk_with_released_files() -> Desk {
    let (desk, root) = (Desk::new(), Path::new(env!("CARGO_MANIFEST_DIR")));
    let root = root.join("tests/released/format-1");
    for entry in walkdir::WalkDir::new(&root).into_iter().map(Result::unwrap) {
        if entry.file_type().is_file() {
            let name = entry.path().strip_prefix(&root).unwrap().to_str().unwrap();
            desk.write(name, std::fs::read(entry.path()).unwrap());
        }
    }
    desk
}

/// Every field of `old` is in `new` with the same value. One that `varies` keeps only its type.
#[track_caller]
fn assert_kept(old: &Value, new: &Value, varies: &[&str], place: &str) {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            for (key, old) in old {
                let new = new.get(key).unwrap_or_else(|| panic!("{place}.{key} is gone"));
                if varies.contains(&key.as_str()) {
                    assert_eq!(std::mem::discriminant(old), std::mem::discriminant(new), "{key}");
                } else {
                    assert_kept(old, new, varies, &format!("{place}.{key}"));
                }
            }
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            old.iter().zip(new).for_each(|(old, new)| assert_kept(old, new, varies, place));
        }
        _ => assert_eq!(old, new, "at {place}"),
    }
}

#[test]
fn a_stored_set_validates_exports_and_is_replaced() {
    let desk = desk_with_released_files();
    desk.baem("validate set").exits(0).prints("6 inputs and 6 answers");
    desk.baem("export --format qingdao --tests set --out pairs").exits(0);
    assert_eq!(desk.read("pairs/3.in"), desk.read("set/03-tail-hit.in"));
    desk.baem("gen --scenario sample-2 --out set").exits(0);
    assert_eq!(desk.snapshot("set").len(), 3);
}

#[test]
fn a_stored_recipe_and_every_scenario_still_generate() {
    let desk = desk_with_released_files();
    desk.baem("gen --recipe recipe.json --seed 7 --out again").exits(0);
    let (old, new) = (desk.json("set/manifest.json"), desk.json("again/manifest.json"));
    if old["generator"] == new["generator"] {
        assert_eq!(desk.snapshot("set"), desk.snapshot("again"));
    }
    let drawn = ["generator", "answer", "ending", "input_sha256", "answer_sha256"];
    assert_kept(&old, &new, &drawn, "manifest");
    for name in desk.read("scenarios.txt").lines() {
        desk.baem(&format!("gen --scenario {name}")).exits(0);
    }
}

#[test]
fn the_judge_report_keeps_its_fields_with_a_stored_table_of_languages() {
    needs!("gcc");
    let desk = desk_with_released_files();
    let old = desk.json("judge.json");
    for flags in ["", "--languages languages.json"] {
        desk.baem(&format!("judge submissions --tests set --json judge.json {flags}")).exits(1);
        let measured = ["cpu_ms", "peak_kib", "files", "network", "processes", "memory"];
        assert_kept(&old, &desk.json("judge.json"), &measured, "report");
    }
}

#[test]
fn the_audit_report_keeps_its_fields() {
    let desk = desk_with_released_files();
    let old = desk.json("audit.json");
    desk.baem("audit set --json audit.json").exits(1);
    let mut new = desk.json("audit.json");
    // The catalogue may grow.
    let was_known = |survivor: &Value| {
        let name = format!("\n{} ", survivor["name"].as_str().unwrap());
        format!("\n{}", desk.read("mistakes.txt")).contains(&name)
    };
    new["survivors"].as_array_mut().unwrap().retain(was_known);
    assert_kept(&old, &new, &["mistakes", "subset"], "report");
}
