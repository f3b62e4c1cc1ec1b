//! Finds flags that a command accepts but that have no effect in the way it was called.
//!
//! They cause a warning and not an error, so that scripts which pass them keep working.

use std::io::IsTerminal;
use std::path::PathBuf;

use clap::ArgMatches;
use clap::parser::ValueSource;
use serde::Serialize;

use crate::sets::export::Format;

/// The flags that control how programs are run, except `jobs`.
const RUNNING: &str = "language cmd languages strict time_limit memory_limit require_sandbox \
    allow_read no_cache cold no_edits";
/// The flags that have no effect with `--cmd`, because it replaces the table of languages.
const BUILDING: &str = "languages strict cold no_edits";
const JUDGING: &str = "all deep games add_tests ties sanitize no_explain hints fix json junit html csv pages gradebook \
    column counts assign settle web tests strict time_limit memory_limit allow_read no_cache cold no_edits jobs";

#[derive(Serialize)]
#[serde(tag = "@idle", rename_all = "kebab-case")]
pub(super) enum Idle {
    Always { flag: String, command: String },
    With { flag: String, other: String },
    Without { flag: String, other: &'static str },
    InFormat { flag: String },
    OnFolder { flag: String },
    NoTerminal { flag: String },
}

/// `matches` are those of the subcommand `name`.
pub(super) fn flags(name: &str, matches: &ArgMatches) -> Vec<Idle> {
    let is_given = |id: &str| {
        matches.ids().any(|it| it == id)
            && matches.value_source(id) == Some(ValueSource::CommandLine)
    };
    let path = |id: &str| matches.try_get_one::<PathBuf>(id).ok().flatten();
    let reports = ["json", "junit", "html", "csv", "gradebook"];
    let printed = reports.iter().find(|id| path(id).is_some_and(|it| it == "-"));
    let printed = printed.map(|id| format!("--{id} -"));
    let (mut idle, mut named) = (Vec::new(), Vec::new());
    let mut note = |applies: bool, ids: &'static str, why: &dyn Fn(String) -> Idle| {
        for id in ids.split(' ').filter(|id| applies && is_given(id)) {
            if !named.contains(&id) {
                named.push(id);
                idle.push(why(format!("--{}", id.replace('_', "-"))));
            }
        }
    };
    let always = |flag| Idle::Always { flag, command: name.into() };
    let with = |other: &str| {
        let other = other.to_owned();
        move |flag| Idle::With { flag, other: other.clone() }
    };
    match name {
        "gen" => {
            note(!is_given("against"), RUNNING, &|flag| Idle::Without { flag, other: "--against" });
            note(true, "no_edits", &always);
        }
        "doctor" => note(true, "cmd strict cold no_edits", &always),
        "run" | "shrink" => note(true, "no_edits", &always),
        "judge" => {
            note(is_given("list"), JUDGING, &with("--list"));
            note(is_given("no_explain"), "no_edits hints", &with("--no-explain"));
            let has_no_games = matches.get_one("games") == Some(&0_u32);
            note(has_no_games, "deep add_tests", &with("--games 0"));
        }
        "solve" => note(path("file").is_some_and(|it| it.is_dir()), "solver", &|flag| {
            Idle::OnFolder { flag }
        }),
        "replay" => {
            note(is_given("html"), "window", &with("--html"));
            note(!std::io::stdout().is_terminal(), "play", &|flag| Idle::NoTerminal { flag });
        }
        "export" => {
            let is_icpc =
                matches!(matches.get_one("format"), Some(Format::IcpcLegacy | Format::Icpc2025));
            note(!is_icpc, "author license", &|flag| Idle::InFormat { flag });
            let has_limits = is_icpc
                || matches!(
                    matches.get_one("format"),
                    Some(Format::Hydro | Format::QingdaoProblem)
                );
            note(!has_limits, "time_limit", &|flag| Idle::InFormat { flag });
            let is_legacy = matches.get_one("format") == Some(&Format::IcpcLegacy);
            note(!is_legacy, "no_scores", &|flag| Idle::Without {
                flag,
                other: "--format icpc-legacy",
            });
        }
        _ => {}
    }
    note(
        printed.is_some() && !is_given("list"),
        "verbose",
        &with(printed.as_deref().unwrap_or("")),
    );
    note(is_given("cmd"), BUILDING, &with("--cmd"));
    note(is_given("cmd") && !is_given("csv") && !is_given("gradebook"), "no_cache", &with("--cmd"));
    idle
}
