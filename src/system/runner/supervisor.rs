//! A small single-threaded process that starts, watches and cleans up after one run at a time.
//!
//! It exists because a child inherits its parent's peak memory figure, because forking a large
//! threaded process is slow, and because someone must still be there if the judge is killed.
//! Its standard input is the lifeline: when that closes, it ends the run and removes the files.

use std::io::{self, BufRead, Write};
use std::path::Path;

use super::watched::run;
use super::{platform, remove_tree};

pub(crate) fn supervise(root: &Path) -> io::Result<()> {
    extern "C" fn outlast(_: libc::c_int) {}
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
        // SAFETY: the handler does nothing. Unlike ignoring a signal, it is not inherited.
        unsafe { libc::signal(signal, outlast as *const () as libc::sighandler_t) };
    }
    let served = serve();
    remove_tree(root);
    served.or_else(
        |error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) },
    )
}

fn serve() -> io::Result<()> {
    let sandbox = platform::Sandbox::new()?;
    let reply = |line: String| io::stdout().write_all((line + "\n").as_bytes());
    reply(serde_json::to_string(&sandbox.protections())?)?;
    for line in io::stdin().lock().lines() {
        let finished = run(&serde_json::from_str(&line?)?, &sandbox);
        reply(serde_json::to_string(&finished)?)?;
    }
    Ok(())
}
