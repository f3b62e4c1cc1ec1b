//! What a file's name tells about its kind.

use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use super::download::Prefix;
use super::reason::Skip;
use crate::common::text::{has_extension, path_text};
use crate::submissions::words::is_among;

pub(super) const POSTS: &str = "md markdown mdx";
pub(super) const NOTEBOOKS: &str = "ipynb";
pub(super) const PAGES: &str = "html htm";
/// The extensions of source files in other languages. `undefined` is among them, because
/// BaekjoonHub uses it for a language that it does not know.
pub(super) const OTHER_SOURCES: &str = "adb clj cs d dart ex exs f90 fs groovy hs jl kts lisp lua m mjs ml mts \
    nim pas php pl pyw r rb rkt scala scm tcl ts undefined vb zig";
pub(super) const OTHER_ARCHIVES: &str = "7z alz bz2 egg gz rar tar tgz xz";
const DOCUMENTS: &str = "bmp doc docx gdoc gif gslides heic hwp hwpx jpeg jpg lnk odt pages pdf png ppt pptx rtf url webloc webp";
const HEADERS: &str = "h hpp";
const NOT_SOURCES: &str = "ans class css csv db exe filters idb ilk iml in ipch jar json log mov mp4 o \
    obj out pdb pyc sln svg tlog toml vcxproj xls xlsx xml yaml yml";

/// Hidden files and folders that tools make, as opposed to those that may hold someone's work.
const LITTER: &str = ".classpath .cph .ds_store .editorconfig .git .gitattributes .github .gitignore \
    .gitkeep .gradle .idea .ipynb_checkpoints .metadata .project .settings .venv .vs .vscode __macosx \
    __pycache__ node_modules";

pub(super) fn is_litter(path: &Path) -> bool {
    let name = normalized(path.file_name().unwrap_or_default()).to_lowercase();
    name.starts_with("._") || is_among(LITTER, &name) || is_one_of(NOT_SOURCES, path)
}

pub(super) fn is_one_of(extensions: &str, path: &Path) -> bool {
    has_extension(path, &Vec::from_iter(extensions.split(' ')))
}

/// Normalises a name to Unicode NFKC for comparing. macOS stores Korean syllables as separate
/// letters, and BaekjoonHub puts an unusual space in the names of its folders.
pub(super) fn normalized(name: impl AsRef<Path>) -> String {
    path_text(name.as_ref()).nfkc().collect()
}

/// The file's name without its extension. An extension has to begin with a letter, so `3190. 뱀`
/// and `boj.3190` stay whole.
pub(super) fn stem(path: &Path) -> String {
    let name = normalized(path.file_name().unwrap_or_default());
    let is_extension = |end: &str| end.starts_with(|c: char| c.is_ascii_alphabetic());
    name.rsplit_once('.')
        .filter(|(_, end)| is_extension(end))
        .map_or(&*name, |(stem, _)| stem)
        .into()
}

/// Whether the extension shows that the file is meant as a program, even if no language of the
/// table has that extension.
pub(super) fn is_source_of_any_language(path: &Path) -> bool {
    [OTHER_SOURCES, NOTEBOOKS, OTHER_ARCHIVES].iter().any(|list| is_one_of(list, path))
}

/// Why a file is no submission, if its name is enough to tell.
pub(super) fn skip_by_name(path: &Path) -> Option<Skip> {
    let name = stem(path);
    let is_online_text =
        name.ends_with("onlinetext") || name.ends_with("_text") && Prefix::of(&name).is_some();
    match () {
        _ if is_one_of(DOCUMENTS, path) || is_one_of(PAGES, path) && !is_online_text => {
            Some(Skip::Document)
        }
        _ if is_one_of(HEADERS, path) => Some(Skip::Header),
        _ => is_one_of(NOT_SOURCES, path).then_some(Skip::NoSource),
    }
}

pub(super) fn is_prose(path: &Path) -> bool {
    is_one_of(POSTS, path) || is_one_of("txt", path)
}
