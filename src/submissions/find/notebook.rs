//! The code of a Jupyter notebook, without the commands that only IPython understands.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::embedded::{Block, numbering};

/// Cell magics that run the rest of their cell as Python.
const RUNS_ITS_CELL: [&str; 9] =
    ["time", "timeit", "capture", "prun", "memit", "debug", "python", "python3", "pypy"];

#[derive(Deserialize)]
struct Saved<'a> {
    #[serde(borrow)]
    cells: Vec<SavedCell<'a>>,
    #[serde(default)]
    metadata: serde_json::Value,
}

#[derive(Deserialize)]
struct SavedCell<'a> {
    cell_type: String,
    /// One string, or a list of strings. It is kept as a slice of the file, so that its position
    /// gives its line number.
    #[serde(borrow)]
    source: &'a RawValue,
}

pub(super) struct Notebook {
    /// The cells that the notebook's own language runs, one after another.
    pub cells: Vec<Block>,
    /// Cells that are written to a file or given to another tool. The label is the file's
    /// extension or the tool's name.
    pub others: Vec<Block>,
}

impl Notebook {
    pub fn parse(text: &str) -> serde_json::Result<Notebook> {
        let (Saved { cells: saved, metadata }, line_of) =
            (serde_json::from_str(text)?, numbering(text));
        let named = metadata["kernelspec"]["language"].as_str();
        let label = named.or(metadata["language_info"]["name"].as_str()).unwrap_or("python");
        let (mut cells, mut others, mut files) = (Vec::new(), Vec::new(), BTreeMap::new());
        for cell in saved.iter().filter(|cell| cell.cell_type == "code") {
            let pieces: Vec<&RawValue> =
                serde_json::from_str(cell.source.get()).unwrap_or_else(|_| vec![cell.source]);
            let mut lines = Vec::<(usize, String)>::new();
            for piece in pieces {
                let number = line_of(piece.get().as_ptr().addr() - text.as_ptr().addr());
                let code: String = serde_json::from_str(piece.get())?;
                lines.extend(code.lines().map(|line| (number, line.into())));
            }
            let is_code = |(_, line): &(usize, String)| {
                !line.trim().is_empty() && !line.starts_with("# ") && !line.starts_with("#@")
            };
            let magic = lines.iter().position(is_code).filter(|&at| lines[at].1.starts_with("%%"));
            let magic = magic.and_then(|at| lines.drain(..=at).next_back()).unwrap_or_default().1;
            let words = magic.trim_start_matches('%').split_whitespace();
            match Vec::from_iter(words.skip_while(|word| *word == "script"))[..] {
                ["writefile" | "file", ref flags @ .., name] => {
                    let name = name.trim_matches(['"', '\'']);
                    let label = name.rsplit('.').next().unwrap_or(name).to_lowercase();
                    let file =
                        files.entry(name.to_owned()).or_insert(Block { label, lines: Vec::new() });
                    if !flags.iter().any(|flag| ["-a", "--append"].contains(flag)) {
                        file.lines.clear();
                    }
                    file.lines.extend(lines);
                }
                [tool, ..] if !RUNS_ITS_CELL.contains(&tool) => {
                    others.push(Block { label: tool.into(), lines })
                }
                _ => cells
                    .push(Block { label: label.to_lowercase(), lines: without_commands(lines) }),
            }
        }
        others.extend(files.into_values());
        Ok(Notebook { cells, others })
    }
}

/// Removes IPython's commands, such as `%cd` and `!ls`, and keeps the line numbers. A line is a
/// command only where a statement can begin: inside brackets or a string, a line that begins with
/// `%` or `!=` is ordinary Python.
fn without_commands(mut lines: Vec<(usize, String)>) -> Vec<(usize, String)> {
    static COMMAND: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r#"(?x)^(?<indent>\s*)(?:
            (?<target>[\w.,\s\[\]]+=\s*)? (?:
                %(?:time|timeit|prun|memit)\s+(?:-[nrpls]\s*\w+\s+|-\w\s+)*(?<statement>.+) | [%!].*
                | (?:drive\.mount|files\.upload|files\.download)\(.*\)\s* )
            | (?:from|import)\s+google\.colab\b.*
            | \?.* | [\w.]+\?\??\s*
            | (?:pip3?|conda)\s+\w.* | (?:cd|ls|pwd|cat|run)(?:\s+[\w/~.-]+)*\s* )$"#;
        Regex::new(pattern).expect("a valid pattern")
    });
    let (mut open, mut in_command) = (Unfinished::default(), false);
    for (_, line) in &mut lines {
        let goes_on = line.ends_with('\\');
        if in_command {
            (*line, in_command) = (String::new(), goes_on);
        } else if let Some(found) = COMMAND.captures(line).filter(|_| open == Unfinished::default())
        {
            let [indent, target, statement] = ["indent", "target", "statement"]
                .map(|group| found.name(group).map_or("", |text| text.as_str()));
            in_command = goes_on && statement.is_empty();
            *line = match (indent, target, statement) {
                ("", "", "") => String::new(),
                // An indented command becomes `pass`, so that its block does not become empty.
                (_, "", "") => format!("{indent}pass"),
                (_, _, "") => format!("{indent}{target}None"),
                _ => format!("{indent}{target}{statement}"),
            };
        }
        open.read(line);
    }
    lines
}

/// The open brackets, open string or final backslash that make a Python statement continue on the
/// next line.
#[derive(Default, PartialEq)]
struct Unfinished {
    brackets: usize,
    quote: Option<&'static str>,
    has_backslash: bool,
}

impl Unfinished {
    fn read(&mut self, line: &str) {
        let mut rest = line.as_bytes();
        self.has_backslash = false;
        while let Some(&first) = rest.first() {
            let begins = |quote: &&str| rest.starts_with(quote.as_bytes());
            let mut length = 1;
            match (self.quote, first) {
                (_, b'\\') => (length, self.has_backslash) = (2, rest.len() == 1),
                (Some(quote), _) if begins(&quote) => (length, self.quote) = (quote.len(), None),
                (Some(_), _) => {}
                (None, b'#') => break,
                (None, b'(' | b'[' | b'{') => self.brackets += 1,
                (None, b')' | b']' | b'}') => self.brackets = self.brackets.saturating_sub(1),
                (None, _) => {
                    self.quote = ["\"\"\"", "'''", "\"", "'"].into_iter().find(begins);
                    length = self.quote.map_or(1, str::len);
                }
            }
            rest = rest.get(length..).unwrap_or_default();
        }
        self.quote = self.quote.filter(|quote| quote.len() == 3 || self.has_backslash);
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn parsed(cells: &[&str]) -> Notebook {
        let cells =
            Vec::from_iter(cells.iter().map(|it| json!({"cell_type": "code", "source": it})));
        Notebook::parse(&json!({"cells": cells}).to_string()).unwrap()
    }

    #[test]
    fn commands_go_and_python_that_looks_like_them_stays() {
        for (cell, code) in [
            ("%matplotlib inline\n!ls \\\n  -l\nx = 1", "\n\n\nx = 1"),
            ("if a:\n    !pip install it's\n%cd x", "if a:\n    pass\n"),
            ("%time main()\nt = %timeit -n 1 -r1 f(\n% 2)", "main()\nt = f(\n% 2)"),
            ("files = !ls\nlen?\n??len\npip install x==1\nls", "files = None\n\n\n\n"),
            ("#@title 뱀\n%%time\nmain()", "main()"),
            (
                "from google.colab import drive\ndrive.mount('/a')\nx = files.upload()",
                "\n\nx = None",
            ),
            ("%%script python3\nmain()", "main()"),
        ] {
            assert_eq!(parsed(&[cell]).cells[0].code(), format!("{code}\n"));
        }
        for python in [
            "x = (1 # )\n% 2\n  != 3)\n",
            "x = 1 \\\n% 2\n",
            "'''\n!a\nwhy?\n'''\nls = ')'\nls -= 1\n",
        ] {
            assert_eq!(parsed(&[python]).cells[0].code(), python);
        }
    }

    #[test]
    fn a_cell_for_a_file_or_a_shell_is_not_run_with_the_others() {
        let cells = [
            "%%bash\nls",
            "%%writefile a.cpp\nold",
            "%%file a.cpp\none",
            "%%writefile -a a.cpp\ntwo",
        ];
        let Notebook { cells, others } = parsed(&cells);
        let others = Vec::from_iter(others.iter().map(|it| format!("{} {}", it.label, it.code())));
        assert_eq!((cells.len(), others), (0, vec!["bash ls\n".into(), "cpp one\ntwo\n".into()]));
    }
}
