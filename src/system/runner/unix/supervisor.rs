//! A small single-threaded process that starts, watches and cleans up after one run at a time.
//!
//! It exists for three reasons. A child inherits its parent's figure for peak memory, so the parent
//! should be small. Forking a large process with many threads is slow. And something has to clean
//! up if the judge is killed: when the supervisor's standard input closes, it ends the run and
//! removes the files.

use std::io::{self, BufRead, Write};
use std::path::Path;

use super::served::Served;
use super::watched::run;
use super::{Order, platform};
use crate::system::runner::remove_tree;

pub(crate) fn supervise(root: &Path) -> io::Result<()> {
    extern "C" fn outlast(_: libc::c_int) {}
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
        // SAFETY: the handler does nothing. It is used in place of ignoring the signal, because
        // runs would inherit an ignored signal but do not inherit a handler.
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
    let mut served = None;
    for line in io::stdin().lock().lines() {
        reply(match serde_json::from_str(&line?)? {
            Order::Run(request) => serde_json::to_string(&run(&request, &sandbox))?,
            Order::Serve(request) => {
                // Ending a runner also ends every other child, so the old one goes first.
                drop(served.take());
                served = request.and_then(|it| Served::start(&it, &sandbox).ok().flatten());
                served.is_some().to_string()
            }
            Order::Play(limits, results) => {
                let played = served.as_mut().and_then(|it| it.play(limits, &results).ok());
                serde_json::to_string(&played)?
            }
        })?;
    }
    Ok(())
}
