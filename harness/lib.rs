//! Calls the solution's `main` with files in memory as its standard input and output.

use std::fs::File;
use std::io::{self, BufRead, Seek, Write};
use std::os::fd::FromRawFd;
use std::os::unix::fs::FileExt;
use std::sync::LazyLock;

#[cfg(rust_solution)]
extern crate solution;

#[cfg(not(rust_solution))]
mod solution {
    unsafe extern "C" {
        /// See restart.cpp.
        pub safe fn run_main() -> bool;
    }
}

/// A solution that prints without end must not fill the memory.
const MOST_BYTES: u64 = 1 << 20;

static FILES: LazyLock<[File; 2]> = LazyLock::new(|| {
    // SAFETY: each descriptor is new, and is checked before it is used.
    [false, true].map(|is_output| unsafe {
        let descriptor = libc::memfd_create(c"game".as_ptr(), libc::MFD_ALLOW_SEALING);
        assert!(descriptor >= 0, "{}", io::Error::last_os_error());
        let file = File::from_raw_fd(descriptor);
        if is_output {
            file.set_len(MOST_BYTES).expect("room for the output");
            libc::fcntl(descriptor, libc::F_ADD_SEALS, libc::F_SEAL_GROW);
        }
        file
    })
});

/// What the solution prints on `input`, or `None` if its exit status is not 0.
pub fn run(input: &str) -> Option<String> {
    try_run(input).expect("files in memory can be read and written")
}

fn try_run(text: &str) -> io::Result<Option<String>> {
    let [input, output] = &*FILES;
    input.write_all_at(text.as_bytes(), 0)?;
    input.set_len(text.len() as u64)?;
    // This is done for each game, because a solution may close either of them.
    for (mut file, descriptor) in [(input, 0), (output, 1)] {
        file.rewind()?;
        // SAFETY: nothing else in the fuzzer uses the standard input or output.
        unsafe { libc::dup2(std::os::fd::AsRawFd::as_raw_fd(file), descriptor) };
    }
    let has_succeeded = solution::run_main();
    if cfg!(rust_solution) {
        // Rust keeps what was read ahead and what is not yet written. Either call fails if the
        // solution has closed the stream, and then nothing is kept.
        let mut unread = io::stdin().lock();
        let size = unread.fill_buf().map_or(0, <[u8]>::len);
        unread.consume(size);
        io::stdout().flush().ok();
    }
    let mut printed = vec![0; (&mut &*output).stream_position()? as usize];
    output.read_exact_at(&mut printed, 0)?;
    Ok(has_succeeded.then(|| String::from_utf8_lossy(&printed).into_owned()))
}
