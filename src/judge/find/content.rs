//! What a file that no language goes by holds: code to judge, code that cannot be, or neither.

use std::path::Path;

use serde::Serialize;

use super::embedded::{self, Block, reads_and_prints, reads_or_prints};
use crate::system::error::Error;
use crate::system::files::{has_extension, read_regular};
use crate::system::language::{Source, Table};

/// Notebooks carry their pictures.
pub(in crate::judge) const MAX_POST_BYTES: usize = 16 << 20;

const POSTS: &[&str] = &["md", "markdown", "mdx"];
const NOTEBOOKS: &[&str] = &["ipynb"];
/// BaekjoonHub writes `undefined` for a language that it does not know.
const OTHER_SOURCES: &[&str] = &[
    "adb",
    "clj",
    "cs",
    "d",
    "dart",
    "ex",
    "exs",
    "f90",
    "fs",
    "groovy",
    "hs",
    "jl",
    "kts",
    "lisp",
    "lua",
    "m",
    "mjs",
    "ml",
    "mts",
    "nim",
    "pas",
    "php",
    "pl",
    "pyw",
    "r",
    "rb",
    "rkt",
    "scala",
    "scm",
    "tcl",
    "ts",
    "undefined",
    "vb",
    "zig",
];
const NOT_SOURCES: &[&str] = &[
    "ans", "class", "css", "csv", "exe", "gif", "h", "hpp", "html", "iml", "in", "jar", "jpeg",
    "jpg", "json", "log", "o", "out", "pdf", "png", "pyc", "svg", "toml", "xml", "yaml", "yml",
    "zip",
];

/// Why a file that looks like a submission is not judged.
#[derive(Serialize)]
#[serde(tag = "@obstacle", rename_all = "kebab-case")]
pub(crate) enum Obstacle {
    UnknownExtension,
    UnknownLabel { line: usize, label: String },
    NoLabel { line: usize },
    SeveralPrograms { lines: Vec<usize> },
    NoProgram,
    Link,
    NotRegular,
    TooLarge,
    Unreadable { cause: Error },
}

/// What there is to judge.
pub(crate) enum Content {
    /// The file as it is, or with no file the command alone.
    Whole,
    /// Code from a post or a notebook, which begins on this line.
    Embedded(String, usize),
    Blocked(Obstacle),
}

pub(super) fn is_source_of_any_language(path: &Path) -> bool {
    has_extension(path, OTHER_SOURCES) || has_extension(path, NOTEBOOKS)
}

pub(super) fn is_no_source(path: &Path) -> bool {
    has_extension(path, NOT_SOURCES)
}

pub(super) fn is_prose(path: &Path) -> bool {
    has_extension(path, POSTS) || has_extension(path, &["txt"])
}

pub(super) struct Reader<'a> {
    pub table: &'a Table,
    /// The language to take where a file names none, or offers several.
    pub preferred: Option<&'a str>,
}

impl<'a> Reader<'a> {
    /// The language and the content, or `None` if it is no submission. A file that the user
    /// `named` always is one.
    pub fn read(&self, path: &Path, named: bool) -> Option<Result<(&'a str, Content), Obstacle>> {
        let whole =
            || self.preferred.map(|id| (id, Content::Whole)).ok_or(Obstacle::UnknownExtension);
        let is_container = has_extension(path, POSTS) || has_extension(path, NOTEBOOKS);
        if !is_container && (named || has_extension(path, &["undefined"])) {
            return Some(whole());
        }
        if has_extension(path, OTHER_SOURCES) {
            return Some(Err(Obstacle::UnknownExtension));
        }
        let text = match read_regular(path, if is_container { MAX_POST_BYTES } else { 64 << 10 }) {
            Ok(bytes) if bytes.len() > MAX_POST_BYTES => return Some(Err(Obstacle::TooLarge)),
            Ok(bytes) => Source::decode(&bytes).text,
            Err(cause) => {
                return is_container.then_some(Err(Obstacle::Unreadable { cause }));
            }
        };
        if has_extension(path, NOTEBOOKS) {
            return Some(self.notebook(&text));
        }
        if is_container {
            let found = self.post(&text);
            let is_prose = matches!(found, Err(Obstacle::NoProgram)) && !reads_and_prints(&text);
            return (named || !is_prose).then_some(found);
        }
        // What follows the dot of `3190. 뱀` or `boj.3190` is no extension.
        let has_extension = path
            .extension()
            .is_some_and(|end| end.as_encoded_bytes().first().is_some_and(u8::is_ascii_alphabetic));
        let is_code = if has_extension { reads_and_prints } else { reads_or_prints };
        (!text.contains('\0') && is_code(&text)).then(whole)
    }

    fn post(&self, text: &str) -> Result<(&'a str, Content), Obstacle> {
        let blocks = embedded::markdown(text);
        let mut programs = programs(&blocks);
        let is_preferred = |block: &&Block| self.language(block).ok() == self.preferred;
        if self.preferred.is_some() && programs.iter().any(is_preferred) {
            programs.retain(is_preferred);
        }
        match programs[..] {
            [] => Err(Obstacle::NoProgram),
            [only] => self.embedded(only),
            _ => Err(several(&programs)),
        }
    }

    /// All cells run in order, unless several are programs of their own.
    fn notebook(&self, text: &str) -> Result<(&'a str, Content), Obstacle> {
        let cells =
            embedded::notebook(text).map_err(|why| Obstacle::Unreadable { cause: why.into() })?;
        let programs = Vec::from_iter(cells.iter().filter(|cell| reads_and_prints(&cell.code())));
        if programs.len() > 1 {
            return Err(several(&programs));
        }
        let label = cells.first().ok_or(Obstacle::NoProgram)?.label.clone();
        self.embedded(&Block {
            label,
            lines: cells.into_iter().flat_map(|cell| cell.lines).collect(),
        })
    }

    fn embedded(&self, block: &Block) -> Result<(&'a str, Content), Obstacle> {
        Ok((self.language(block)?, Content::Embedded(block.code_in_place(), block.first_line())))
    }

    fn language(&self, block: &Block) -> Result<&'a str, Obstacle> {
        let extension = match block.label.as_str() {
            "" | "text" | "txt" | "plaintext" => {
                return self.preferred.ok_or(Obstacle::NoLabel { line: block.first_line() });
            }
            "python" | "python3" => "py",
            "pypy3" => "pypy",
            "javascript" | "nodejs" | "jsx" => "js",
            "golang" => "go",
            other => other,
        };
        let by_id = || self.table.languages.keys().find(|id| *id == extension).map(String::as_str);
        let by_extension =
            self.table.id_for(&Path::new("a").with_extension(extension), self.preferred);
        by_extension.or_else(by_id).ok_or_else(|| Obstacle::UnknownLabel {
            line: block.first_line(),
            label: block.label.clone(),
        })
    }
}

/// The blocks that are whole programs. One that is part of another is a quotation from it.
fn programs(blocks: &[Block]) -> Vec<&Block> {
    let squeezed = |block: &Block| block.code().split_whitespace().collect::<String>();
    let whole = blocks.iter().filter(|block| reads_and_prints(&block.code()));
    let mut whole = Vec::from_iter(whole.take(100).map(|block| (block, squeezed(block))));
    whole.sort_by_key(|(_, code)| usize::MAX - code.len());
    let is_quoted =
        |nth: usize| whole[..nth].iter().any(|(_, longer)| longer.contains(&whole[nth].1));
    (0..whole.len()).filter(|&nth| !is_quoted(nth)).map(|nth| whole[nth].0).collect()
}

fn several(programs: &[&Block]) -> Obstacle {
    let mut lines = Vec::from_iter(programs.iter().map(|block| block.first_line()));
    lines.sort_unstable();
    Obstacle::SeveralPrograms { lines }
}
