//! Chooses the language of baem's messages, and translates the help and errors of the parser.

use std::ffi::OsString;

use clap::Arg;
use clap::error::ErrorKind;
use regex::{Captures, Regex};

use super::Status;
use super::console::{inform, print};
use super::error::UsageError;
use crate::common::error::{Context, Result};
use crate::common::text::inert;
use crate::report::foreign::{listed, recognised};
use crate::report::locale::Locale;

pub(super) fn flag() -> Arg {
    Arg::new("locale")
        .long("locale")
        .value_name("LOCALE")
        .global(true)
        .display_order(900)
        .ignore_case(true)
        .value_parser(Locale::ALL.map(Locale::code))
}

/// Chooses the locale from `--locale`, or else `BAEM_LOCALE`, or else the system. The flag is read
/// before the parser runs, because the parser's own help and errors depend on it.
pub(super) fn choose(arguments: &[OsString]) -> Result<()> {
    let flags = arguments.iter().filter_map(|word| word.to_str()).take_while(|word| *word != "--");
    let words = Vec::from_iter(flags.flat_map(|word| word.splitn(2, '=')));
    let flag = words
        .windows(2)
        .rfind(|pair| pair[0] == "--locale")
        .and_then(|pair| Locale::named(pair[1]));
    let variable = std::env::var("BAEM_LOCALE").ok().filter(|value| !value.is_empty());
    let asked = flag.or(variable.as_deref().and_then(Locale::named));
    let system = || Locale::named(&sys_locale::get_locale()?);
    asked.or_else(system).unwrap_or(Locale::English).choose();
    match variable {
        Some(value) => asked.map(drop).context(|| UsageError::UnknownLocale { value }),
        None => Ok(()),
    }
}

/// Shows what made the parser stop: a request for help or the version, or wrong usage.
pub(super) fn show(stop: &clap::Error) -> Result<Status> {
    let (text, locale) = (stop.render(), Locale::chosen());
    let is_help = matches!(
        stop.kind(),
        ErrorKind::DisplayHelp | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
    );
    let line = |line: &str| {
        let words = line.trim_start();
        let indent = &line[..line.len() - words.len()];
        inert(&format!("{indent}{}", locale.words(&recognised(words)))) + "\n"
    };
    let text = match locale {
        Locale::English => text.ansi().to_string(),
        _ if is_help => help_page(&text.ansi().to_string(), locale),
        _ => help_page(&String::from_iter(text.to_string().lines().map(line)), locale),
    };
    if stop.use_stderr() {
        inform(text.trim_end());
        return Ok(Status::Failed);
    }
    print(text).map(|()| Status::Fine)
}

/// Translates the English headings and notes that the parser adds to a page of help.
fn help_page(page: &str, locale: Locale) -> String {
    listed("parser-").fold(page.into(), |page: String, (id, english)| {
        // A line break may fall between any two words, so a space matches any white space.
        let pattern = Regex::new(&regex::escape(english).replace(' ', r"\s+"));
        let replacement = |found: &Captures<'_>| {
            let wrap = found[0].find('\n').map_or("", |start| &found[0][start..]);
            String::from_iter(wrap.chars().take_while(|c| c.is_whitespace())) + &locale.text(id)
        };
        pattern.expect("a valid pattern").replace_all(&page, replacement).into()
    })
}
