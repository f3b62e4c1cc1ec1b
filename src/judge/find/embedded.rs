//! Code inside a Markdown post or a notebook. Blank lines stand in for the rest of the file, so
//! that a compiler's or a traceback's line numbers are those of the file as saved.

use std::sync::LazyLock;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};
use regex::Regex;
use serde::Deserialize;
use serde_json::value::RawValue;

static READS: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?x) \binput\( | \bstdin\b | (?i:scan[fl]?n?|read_?line|readln|getchar|gets)\s*\(
        | \bcin\s*>> | System\.in\b | readFileSync | \bopen\( | createInterface";
    Regex::new(pattern).expect("a valid pattern")
});

static PRINTS: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?i:print(f|ln)?!?|puts|write(line)?|console\.log)\s*\(|\bcout\s*<<|\bputs\s";
    Regex::new(pattern).expect("a valid pattern")
});

pub(super) fn reads_or_prints(text: &str) -> bool {
    READS.is_match(text) || PRINTS.is_match(text)
}

/// What tells a whole program from a snippet, in any language.
pub(super) fn reads_and_prints(text: &str) -> bool {
    READS.is_match(text) && PRINTS.is_match(text)
}

/// A code block or a notebook's cell.
#[derive(Default)]
pub(super) struct Block {
    /// The language as the file spells it, which may be empty.
    pub label: String,
    /// Each line with its number in the file.
    pub lines: Vec<(usize, String)>,
}

impl Block {
    pub fn first_line(&self) -> usize {
        self.lines.first().map_or(1, |(number, _)| *number)
    }

    pub fn code(&self) -> String {
        self.lines.iter().flat_map(|(_, line)| [line, "\n"]).collect()
    }

    pub fn code_in_place(&self) -> String {
        let (mut text, mut next) = (String::new(), 1);
        for (number, line) in &self.lines {
            text += &"\n".repeat(number.saturating_sub(next));
            text.extend([line, "\n"]);
            next = next.max(*number) + 1;
        }
        text
    }
}

/// The line number of a byte of `text`.
fn numbering(text: &str) -> impl Fn(usize) -> usize {
    let ends = Vec::from_iter(text.match_indices('\n').map(|(end, _)| end));
    move |offset| ends.partition_point(|&end| end < offset) + 1
}

pub(super) fn markdown(text: &str) -> Vec<Block> {
    let (mut blocks, mut open, line_of) = (Vec::new(), None, numbering(text));
    for (event, range) in Parser::new(text).into_offset_iter() {
        match event {
            Event::Start(Tag::CodeBlock(kind)) => {
                let info = if let CodeBlockKind::Fenced(info) = &kind { info } else { "" };
                let mut words = info.split(|c: char| !c.is_alphanumeric() && !"+#".contains(c));
                let label = words.find(|word| !word.is_empty()).unwrap_or("").to_lowercase();
                open = Some((label, 0, String::new()));
            }
            Event::Text(piece) => {
                if let Some((_, first, code)) = &mut open {
                    *first = if code.is_empty() { line_of(range.start) } else { *first };
                    *code += &piece;
                }
            }
            Event::End(TagEnd::CodeBlock) => {
                blocks.extend(open.take().map(|(label, first, code)| Block {
                    label,
                    lines: (first..).zip(code.lines().map(String::from)).collect(),
                }))
            }
            _ => {}
        }
    }
    blocks
}

#[derive(Deserialize)]
struct Notebook<'a> {
    #[serde(borrow)]
    cells: Vec<NotebookCell<'a>>,
    #[serde(default)]
    metadata: serde_json::Value,
}

#[derive(Deserialize)]
struct NotebookCell<'a> {
    cell_type: String,
    /// One string, or a list of them. It stays a slice of the file, which tells its line.
    #[serde(borrow)]
    source: &'a RawValue,
}

/// The code cells, without the lines that are commands to the notebook itself.
pub(super) fn notebook(text: &str) -> serde_json::Result<Vec<Block>> {
    let (Notebook { cells, metadata }, line_of) = (serde_json::from_str(text)?, numbering(text));
    let named = metadata["kernelspec"]["language"].as_str();
    let label = named.or(metadata["language_info"]["name"].as_str()).unwrap_or("python");
    let mut blocks = Vec::new();
    for cell in cells.iter().filter(|cell| cell.cell_type == "code") {
        let pieces: Vec<&RawValue> =
            serde_json::from_str(cell.source.get()).unwrap_or_else(|_| vec![cell.source]);
        let mut block = Block { label: label.to_lowercase(), lines: Vec::new() };
        for piece in pieces {
            let number = line_of(piece.get().as_ptr().addr() - text.as_ptr().addr());
            let code: String = serde_json::from_str(piece.get())?;
            let lines = code.lines().filter(|line| !line.starts_with(['%', '!']));
            block.lines.extend(lines.map(|line| (number, line.into())));
        }
        blocks.push(block);
    }
    Ok(blocks)
}
