//! Waits for submissions to be saved again, for `judge --watch`.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, SystemTime};

use walkdir::WalkDir;

use super::console::inform;
use crate::common::error::Result;
use crate::report::locale::say;
use crate::system::files::place;
use crate::system::interrupt::{self, check_interrupt};

/// The files are looked at this often. Asking the system to report changes would miss editors that
/// replace a file, and folders that are shared over a network.
const PAUSE: Duration = Duration::from_millis(200);

/// Each file with its size and the time of its last change.
type Saves = Vec<(PathBuf, u64, Option<SystemTime>)>;

pub(super) struct Watcher<'a> {
    paths: &'a [PathBuf],
    /// What baem writes itself, which may lie among the submissions.
    outputs: Vec<PathBuf>,
    known: Saves,
}

impl<'a> Watcher<'a> {
    pub fn new(paths: &'a [PathBuf], outputs: Vec<PathBuf>) -> Watcher<'a> {
        let watcher = Watcher { paths, outputs, known: Saves::new() };
        Watcher { known: watcher.saves(), ..watcher }
    }

    fn saves(&self) -> Saves {
        let is_watched = |entry: &walkdir::DirEntry| {
            let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
            entry.depth() == 0 || !is_hidden && !self.outputs.contains(&place(entry.path()))
        };
        let below = |path: &PathBuf| {
            WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_watched)
        };
        let save = |path: &Path| {
            let file = path.metadata().ok().filter(|it| it.is_file())?;
            Some((path.into(), file.len(), file.modified().ok()))
        };
        self.paths.iter().flat_map(below).flatten().filter_map(|it| save(it.path())).collect()
    }

    /// Does `work`, but drops it as soon as a file is saved.
    pub fn unless_saved<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<()> {
        let (is_working, has_ended) = mpsc::channel::<()>();
        let result = std::thread::scope(|threads| {
            threads.spawn(move || {
                while has_ended.recv_timeout(PAUSE) == Err(RecvTimeoutError::Timeout) {
                    if self.saves() != self.known {
                        return interrupt::mark_outdated();
                    }
                }
            });
            let _is_working = is_working;
            work()
        });
        if interrupt::take_outdated() {
            inform(say!("watch-dropped"));
            return check_interrupt();
        }
        result.map(drop)
    }

    /// Returns once the files differ from when it last returned, and have stopped changing. `on_idle`
    /// is called if they do not differ yet.
    pub fn wait(&mut self, on_idle: impl Fn()) -> Result<()> {
        let mut before = self.saves();
        if before == self.known {
            on_idle();
        }
        loop {
            std::thread::sleep(PAUSE);
            check_interrupt()?;
            let now = self.saves();
            if now != self.known && now == before && !now.is_empty() {
                self.known = now;
                return Ok(());
            }
            before = now;
        }
    }
}
