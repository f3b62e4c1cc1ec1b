//! Every file below a path, those inside zips included.
//!
//! A zip is unpacked into memory, never onto the disk, so no entry can land outside its folder.

use std::io::{Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::UNIX_EPOCH;

use walkdir::WalkDir;
use zip::ZipArchive;

use super::extensions::{normalized, skip_by_name, stem};
use super::reason::Obstacle;
use crate::common::error::{Context, Error, Result};
use crate::common::text::{has_extension, name_text, path_text};
use crate::system::files::{cannot_read, folder_of, open_regular, read_regular};
use crate::system::os;

/// The size limit for a post or a notebook. It is large, because notebooks contain their pictures.
pub(in crate::submissions) const MAX_POST_BYTES: usize = 16 << 20;

/// How deep zips may be nested. A download holds students' zips, and one of those may hold the zip
/// of a project.
const MOST_NESTED: usize = 3;
/// The most entries and bytes that one zip may unpack to, and then the same for all zips of a run
/// together.
const ONE_ZIP: (usize, u64) = (50_000, 256 << 20);
const ALL_ZIPS: (usize, u64) = (200_000, 1 << 30);

#[derive(Clone)]
pub(crate) struct File {
    /// The path as it was given or found. For a file in a zip, it is the zip's path followed by the
    /// path inside it.
    pub label: String,
    /// The path on the disk. For a file in a zip, it is that of the outermost zip.
    pub path: PathBuf,
    unpacked: Option<Arc<[u8]>>,
    /// The times of last change, in seconds: first of each zip around the file, from the outermost
    /// inwards, and then of the file itself.
    pub saved_at: Vec<u64>,
}

impl File {
    /// At most `limit + 1` bytes: enough to see that there are too many.
    pub fn read(&self, limit: usize) -> Result<Vec<u8>> {
        match &self.unpacked {
            Some(bytes) => Ok(bytes[..bytes.len().min(limit.saturating_add(1))].into()),
            None => read_regular(&self.path, limit),
        }
    }

    /// Its path for telling its name and extension. It need not exist on the disk.
    pub fn name(&self) -> &Path {
        self.label.as_ref()
    }

    pub(super) fn is_unpacked(&self) -> bool {
        self.unpacked.is_some()
    }
}

pub(super) struct Entry {
    pub file: File,
    /// The names of the folders and zips around the file, from the nearest up to the path that the
    /// user gave. Folders above that are ignored, because their names say nothing about the file: a
    /// home folder could be called `rejected`.
    pub folders: Vec<String>,
    /// Whether the user named this file directly, and not a folder or zip that contains it.
    pub is_named: bool,
    pub kind: Kind,
}

pub(super) enum Kind {
    Regular,
    /// A hidden file, or a folder that is not entered.
    Hidden,
    EmptyZip,
    Link,
    /// A pipe or a device.
    Special,
    Blocked(Obstacle),
}

fn is_hidden(name: &str) -> bool {
    name.starts_with('.') || ["node_modules", "__MACOSX", "__pycache__"].contains(&name)
}

pub(super) struct Walker<'a> {
    /// Whether to look into the zip with this path.
    pub opens: &'a dyn Fn(&Path) -> bool,
    /// Whether the extension of this path is that of a source file.
    pub is_source: &'a dyn Fn(&Path) -> bool,
    pub entries: Vec<Entry>,
    /// How many entries and bytes have been unpacked so far.
    pub unpacked: (usize, u64),
}

impl Walker<'_> {
    /// Links inside a folder are not followed: one could point at a private file.
    pub fn walk(&mut self, root: &Path) -> Result<()> {
        let mut walk = WalkDir::new(root).sort_by_file_name().into_iter();
        while let Some(found) = walk.next() {
            let found = found.context(cannot_read(root))?;
            let (path, is_named) = (found.path(), found.depth() == 0);
            let kind = match () {
                _ if !is_named && is_hidden(&found.file_name().to_string_lossy()) => Kind::Hidden,
                _ if !is_named && found.path_is_symlink() => Kind::Link,
                _ if path.is_dir() => continue,
                _ if path.is_file() => Kind::Regular,
                _ => Kind::Special,
            };
            if found.file_type().is_dir() {
                walk.skip_current_dir();
            }
            let real = os::real_path(folder_of(path))?;
            let folders = real.ancestors().take(found.depth().max(1)).filter_map(Path::file_name);
            let changed = path.metadata().and_then(|file| file.modified()).ok();
            let seconds = changed.and_then(|time| time.duration_since(UNIX_EPOCH).ok());
            let saved_at = vec![seconds.unwrap_or_default().as_secs()];
            let file = File { label: path_text(path), path: path.into(), unpacked: None, saved_at };
            self.add(Entry { file, folders: folders.map(normalized).collect(), is_named, kind });
        }
        Ok(())
    }

    /// Adds a file, or in place of a zip all that it holds.
    fn add(&mut self, mut entry: Entry) {
        let name = entry.file.name();
        if matches!(entry.kind, Kind::Regular)
            && has_extension(name, &["zip"])
            && (self.opens)(name)
        {
            let inside = match &entry.file.unpacked {
                _ if entry.file.saved_at.len() > MOST_NESTED => {
                    Err(Obstacle::ZipTooDeep { most: MOST_NESTED })
                }
                Some(bytes) => self.unpack(Ok(Cursor::new(bytes)), &entry),
                None => self.unpack(open_regular(&entry.file.path), &entry),
            };
            entry.kind = match inside {
                Ok(inside) if inside.is_empty() => Kind::EmptyZip,
                Ok(inside) => return inside.into_iter().for_each(|inner| self.add(inner)),
                Err(obstacle) => Kind::Blocked(obstacle),
            };
        }
        self.entries.push(entry);
    }

    fn unpack(
        &mut self,
        source: Result<impl Read + Seek>,
        zip: &Entry,
    ) -> Result<Vec<Entry>, Obstacle> {
        let unreadable = |cause: Error| Obstacle::Unreadable { cause };
        let mut archive = source.and_then(|it| Ok(ZipArchive::new(it)?)).map_err(unreadable)?;
        let too_large = || Obstacle::ZipTooLarge { entries: ONE_ZIP.0, mib: ONE_ZIP.1 >> 20 };
        if archive.len() > ONE_ZIP.0 {
            return Err(too_large());
        }
        // The sizes are added up before anything is unpacked, so that a refusal is quick.
        let mut listed = Vec::new();
        for index in 0..archive.len() {
            let stored = archive.by_index_raw(index).map_err(|why| unreadable(why.into()))?;
            let Some(mut entry) = zip.inside(&name_text(stored.name_raw())) else { continue };
            if stored.is_symlink() {
                entry.kind = Kind::Link;
            }
            entry.file.saved_at.push(stored.last_modified().map_or(0, seconds_of));
            let bytes = match entry.file.name() {
                _ if !matches!(entry.kind, Kind::Regular) => 0,
                name if has_extension(name, &["zip"]) => stored.size(),
                name if skip_by_name(name).is_some() && !(self.is_source)(name) => 0,
                _ => stored.size().min(MAX_POST_BYTES as u64 + 1),
            };
            listed.push((index, bytes, entry));
        }
        let bytes = listed.iter().fold(0_u64, |sum, (_, bytes, _)| sum.saturating_add(*bytes));
        if bytes > ONE_ZIP.1 {
            return Err(too_large());
        }
        let total = (self.unpacked.0 + listed.len(), self.unpacked.1 + bytes);
        if total.0 > ALL_ZIPS.0 || total.1 > ALL_ZIPS.1 {
            return Err(Obstacle::ZipsTooLarge { entries: ALL_ZIPS.0, mib: ALL_ZIPS.1 >> 20 });
        }
        self.unpacked = total;

        listed.sort_by(|a, b| a.2.file.label.cmp(&b.2.file.label));
        // Each file in a hidden folder was listed under the folder's own path, so keep only one.
        listed
            .dedup_by(|a, b| matches!(a.2.kind, Kind::Hidden) && a.2.file.label == b.2.file.label);
        let read = |(index, size, mut entry): (usize, u64, Entry)| {
            let mut bytes = Vec::new();
            // One byte more than the size is asked for, so that the zip reader reaches the end of
            // the entry and verifies its checksum.
            let mut fill =
                || Ok(archive.by_index(index)?.take(size + 1).read_to_end(&mut bytes)?);
            if let Err(cause) = if size > 0 { fill() } else { Ok(0) } {
                entry.kind = Kind::Blocked(unreadable(cause));
            }
            entry.file.unpacked = Some(bytes.into());
            entry
        };
        Ok(listed.into_iter().map(read).collect())
    }
}

impl Entry {
    /// The entry with this name in this zip, unless it is a folder.
    fn inside(&self, name: &str) -> Option<Entry> {
        let parts = name.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part));
        let mut parts = Vec::from_iter(parts);
        let hidden = parts.iter().position(|part| is_hidden(part));
        parts.truncate(hidden.map_or(parts.len(), |at| at + 1));
        let (_, folders) = parts.split_last().filter(|_| !name.ends_with(['/', '\\']))?;
        let own = folders.iter().rev().map(normalized).chain([stem(self.file.name())]);
        let above = self.folders.iter().filter(|_| !self.is_named).cloned();
        Some(Entry {
            file: File {
                label: format!("{}/{}", self.file.label, parts.join("/")),
                ..self.file.clone()
            },
            folders: own.chain(above).collect(),
            is_named: false,
            kind: if hidden.is_some() { Kind::Hidden } else { Kind::Regular },
        })
    }
}

/// Turns a zip's timestamp into roughly a count of seconds. It is only compared with other zip
/// timestamps, so every month can be taken as 31 days.
fn seconds_of(time: zip::DateTime) -> u64 {
    let parts = [
        (time.month(), 12),
        (time.day(), 31),
        (time.hour(), 24),
        (time.minute(), 60),
        (time.second(), 60),
    ];
    parts.into_iter().fold(time.year().into(), |sum, (part, base)| sum * base + u64::from(part))
}
