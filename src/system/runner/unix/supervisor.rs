//! A small single-threaded process that starts, watches and cleans up after one run at a time.
//!
//! It exists for three reasons. A child inherits its parent's figure for peak memory, so the parent
//! should be small. Forking a large process with many threads is slow. And something has to clean
//! up if the judge is killed: when the supervisor's standard input closes, it ends the run and
//! removes the files.

use std::io::{self, BufRead, Write};
use std::path::Path;

use super::server::Server;
use super::watched::run;
use super::{Order, platform};
use crate::common::error::Result;
use crate::system::runner::protocol::{Finished, Limits, Request};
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
    let (mut served, mut server) = (None, None);
    for line in io::stdin().lock().lines() {
        let finished = match serde_json::from_str(&line?)? {
            Order::Run(request) => run(&request, &sandbox).map(Some),
            Order::Serve(request) => {
                (served, server) = (request, None);
                Ok(None)
            }
            Order::Play(limits) => {
                play(served.as_ref().expect("a session is open"), &mut server, limits, &sandbox)
            }
        };
        reply(serde_json::to_string(&finished)?)?;
    }
    Ok(())
}

/// Starts a server if there is none, and keeps it only while it gives results.
fn play(
    request: &Request,
    kept: &mut Option<Server>,
    limits: Limits,
    sandbox: &platform::Sandbox,
) -> Result<Option<Finished>> {
    let server = kept.take().filter(|server| !server.is_old());
    let server = server.map_or_else(|| Server::start(request, sandbox), |some| Ok(Some(some)))?;
    let Some(mut server) = server else { return Ok(None) };
    let finished = server.play(limits)?;
    *kept = finished.is_some().then_some(server);
    Ok(finished)
}
