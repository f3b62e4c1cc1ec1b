//! Examines a file whose extension belongs to no language, such as a post or a notebook. It may
//! hold code to judge, code that cannot be judged, or no code.

use std::path::Path;

use super::embedded::{self, Block, reads_and_prints, reads_or_prints};
use super::extensions::{NOTEBOOKS, OTHER_ARCHIVES, OTHER_SOURCES, PAGES, POSTS, is_one_of};
use super::files::{File, MAX_POST_BYTES};
use super::notebook::Notebook;
use super::online_text::OnlineText;
use super::reason::{Obstacle, Skip};
use crate::judge::language::{Source, Table, extension_of};

const MAX_MARKS: usize = 1_500_000;

/// What there is to judge.
pub(crate) enum Content {
    /// The whole file is judged or, if there is no file, the command of `--cmd`.
    Whole,
    /// Code from a post or a notebook, which begins on this line.
    Embedded(String, usize),
    /// Code from a text box, whose language is a guess.
    Typed(String),
    Blocked(Obstacle),
}

/// The language and the content of a submission, or what keeps it from being judged.
pub(super) type Reading<'a> = Result<(&'a str, Content), Obstacle>;

pub(super) struct Reader<'a> {
    pub table: &'a Table,
    /// The language to take where a file names none, or offers several.
    pub preferred: Option<&'a str>,
}

impl<'a> Reader<'a> {
    /// Looks for a program in `file`. A file that the user `named` directly is never skipped.
    pub fn read(&self, file: &File, named: bool) -> Result<Reading<'a>, Skip> {
        let path = file.name();
        let whole =
            || self.preferred.map(|id| (id, Content::Whole)).ok_or(Obstacle::UnknownExtension);
        let is_container = [POSTS, NOTEBOOKS, PAGES].iter().any(|list| is_one_of(list, path));
        if is_one_of(OTHER_ARCHIVES, path) {
            return Ok(Err(Obstacle::OtherArchive));
        }
        if !is_container && (named || is_one_of("undefined", path)) {
            return Ok(whole());
        }
        if is_one_of(OTHER_SOURCES, path) {
            return Ok(Err(Obstacle::UnknownExtension));
        }
        let text = match file.read(if is_container { MAX_POST_BYTES } else { 64 << 10 }) {
            Ok(bytes) if bytes.len() > MAX_POST_BYTES => return Ok(Err(Obstacle::TooLarge)),
            Ok(bytes) => Source::decode(&bytes).text,
            Err(cause) => return Ok(Err(Obstacle::Unreadable { cause })),
        };
        // Each line and each markup character can cost the parsers a hundred bytes of memory, so
        // their number is limited.
        let marks = text.bytes().filter(|byte| b"\n[]<>*_`\\&!|~-+#".contains(byte));
        let most = if is_one_of(NOTEBOOKS, path) { usize::MAX } else { MAX_MARKS };
        if marks.count() > most {
            return Ok(Err(Obstacle::TooMuchMarkup { most }));
        }
        if is_one_of(NOTEBOOKS, path) {
            return Ok(self.notebook(&text));
        }
        if is_container {
            let found =
                if is_one_of(PAGES, path) { self.online_text(&text) } else { self.post(&text) };
            let is_prose = matches!(found, Err(Obstacle::NoProgram)) && !reads_and_prints(&text);
            return if named || !is_prose { Ok(found) } else { Err(without_program(&text)) };
        }
        // An extension has to begin with a letter, so `3190. 뱀` and `boj.3190` have none.
        let has_extension = path
            .extension()
            .is_some_and(|end| end.as_encoded_bytes().first().is_some_and(u8::is_ascii_alphabetic));
        let is_code = if has_extension { reads_and_prints } else { reads_or_prints };
        if text.contains('\0') {
            // A program that was built has no extension, or a known one. This may be a document.
            return Err(if has_extension { Skip::Document } else { Skip::NoSource });
        }
        if is_code(&text) { Ok(whole()) } else { Err(without_program(&text)) }
    }

    /// Takes the code from a text box: the one block that is formatted as code and is a whole
    /// program or, if there is no such block, all of the text.
    fn online_text(&self, html: &str) -> Reading<'a> {
        let OnlineText { whole, blocks } = OnlineText::parse(html);
        let block = match programs(&blocks)[..] {
            [] if reads_and_prints(&whole.code()) => &whole,
            [] => return Err(Obstacle::NoProgram),
            [only] => only,
            ref all => return Err(several(all)),
        };
        let language =
            extension_of(&block.code()).and_then(|extension| self.language_of(extension));
        let language = language.or(self.preferred).ok_or(Obstacle::TextInNoLanguage)?;
        Ok((language, Content::Typed(block.code_in_place())))
    }

    fn post(&self, text: &str) -> Reading<'a> {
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

    /// Takes the code from a notebook. Its cells are joined in order into one program, or the
    /// program is a cell that the notebook writes to a file. It is an error if there are several
    /// programs.
    fn notebook(&self, text: &str) -> Reading<'a> {
        let Notebook { cells, others } =
            Notebook::parse(text).map_err(|why| Obstacle::Unreadable { cause: why.into() })?;
        let is_program = |block: &&Block| reads_and_prints(&block.code());
        let joined = Block {
            label: cells.first().map(|cell| cell.label.clone()).unwrap_or_default(),
            lines: cells.iter().flat_map(|cell| cell.lines.clone()).collect(),
        };
        let mut programs = Vec::from_iter(cells.iter().filter(is_program));
        if programs.len() <= 1 {
            programs = Vec::from_iter(Some(&joined).filter(is_program));
        }
        programs.extend(others.iter().filter(is_program).filter(|it| self.language(it).is_ok()));
        match programs[..] {
            [] if reads_or_prints(&joined.code()) => self.embedded(&joined),
            [] => Err(Obstacle::NoProgram),
            [only] => self.embedded(only),
            _ => Err(several(&programs)),
        }
    }

    fn embedded(&self, block: &Block) -> Reading<'a> {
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
        self.language_of(extension).ok_or_else(|| Obstacle::UnknownLabel {
            line: block.first_line(),
            label: block.label.clone(),
        })
    }

    /// `name` is an extension or a language's ID.
    fn language_of(&self, name: &str) -> Option<&'a str> {
        let by_id = || self.table.languages.keys().find(|id| *id == name).map(String::as_str);
        self.table.id_for(&Path::new("a").with_extension(name), self.preferred).or_else(by_id)
    }
}

/// A short text with an address may be a link to the solution.
fn without_program(text: &str) -> Skip {
    let is_link = text.contains("://") && text.trim().lines().count() <= 3;
    if is_link { Skip::Document } else { Skip::NoProgram }
}

/// The blocks that are whole programs. A block whose code is contained in another block only quotes
/// that one, so it is left out.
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
    lines.dedup();
    Obstacle::SeveralPrograms { lines }
}
