//! Finds baem's own source, on which a fuzz crate depends.

use std::path::Path;

use serde_json::Value;

use super::FuzzerError;
use crate::common::error::{Context, Result};
use crate::system::os;

/// The keys of a dependency on baem in `Cargo.toml`. `given` is a folder, or a Git URL that may end
/// in `#` and a commit.
pub(crate) fn dependency(given: Option<&str>) -> Result<String> {
    match given {
        Some(url) if url.contains("://") => Ok(from_git(url)),
        Some(path) => from_folder(path).context(|| FuzzerError::NoSource { path: path.into() }),
        None => {
            let record = std::env::current_exe()
                .ok()
                .and_then(|exe| std::fs::read(exe.parent()?.parent()?.join(".crates2.json")).ok());
            let installed = record.and_then(|it| installed_from(&it)).map(|url| from_git(&url));
            let built = || from_folder(env!("CARGO_MANIFEST_DIR"));
            installed.or_else(built).context(|| FuzzerError::UnknownSource)
        }
    }
}

/// The Git URL in the record that `cargo install` keeps, if it installed baem from one.
fn installed_from(record: &[u8]) -> Option<String> {
    let record: Value = serde_json::from_slice(record).ok()?;
    let own = record["installs"].as_object()?.keys().find(|it| it.starts_with("baem "))?;
    Some(own.split_once("(git+")?.1.strip_suffix(')')?.into())
}

// A JSON string is a TOML string too.
fn from_git(url: &str) -> String {
    let commit = url.split_once('#').map(|(_, commit)| format!(", rev = {}", Value::from(commit)));
    format!("git = {}{}", Value::from(url.split(['?', '#']).next()), commit.unwrap_or_default())
}

fn from_folder(path: &str) -> Option<String> {
    let folder = os::real_path(Path::new(path)).ok()?;
    let is_baem = folder.join("src/search/fuzz").is_dir();
    is_baem.then(|| format!("path = {}", Value::from(folder.to_string_lossy())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_git_installation_depends_on_its_own_commit() {
        let record = br#"{"installs": {"baem-x 1.0.0 (git+file:///x#1)": {},
            "baem 0.1.0 (git+https://example.org/a/baem?branch=main#abc)": {}}}"#;
        let url = installed_from(record).unwrap();
        assert_eq!(from_git(&url), r#"git = "https://example.org/a/baem", rev = "abc""#);
        assert_eq!(installed_from(br#"{"installs": {"baem 0.1.0 (path+file:///a)": {}}}"#), None);
    }
}
