//! Fuzzes a C++ solution, unchanged, against the reference solver.
#![no_main]

unsafe extern "C" {
    fn play(input: *const u8, size: usize, output: *mut u8, room: usize) -> isize;
}

libfuzzer_sys::fuzz_target!(|game: baem::Instance| {
    let (input, mut output) = (game.to_string(), [0; 256]);
    // SAFETY: each pointer comes with its length, and libFuzzer calls from one thread.
    let size = unsafe { play(input.as_ptr(), input.len(), output.as_mut_ptr(), output.len()) };
    let size = usize::try_from(size).expect("the solution's exit status should be 0");
    let printed = String::from_utf8_lossy(&output[..size]);
    assert_eq!(printed.trim_end(), baem::solve::reference(&game).to_string(), "on{game:?}");
});
baem::game_mutator!();
