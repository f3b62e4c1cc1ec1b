//! Compiles the C++ file that `SOLUTION` names, with libFuzzer's coverage and its main renamed.

use std::path::PathBuf;
use std::process::Command;

/// `harness.cpp` finds the solution's own variables and constructors under these names.
const SECTIONS: [&str; 3] =
    [".data=solution_data", ".bss=solution_bss", ".init_array=solution_init"];
const SYMBOLS: [&str; 3] =
    ["main=solution_main", "exit=solution_exit", "__cxa_atexit=solution_atexit"];

fn run(command: &mut Command) {
    let status = command.status().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(status.success(), "{command:?} failed");
}

fn main() {
    let source = std::env::var("SOLUTION").unwrap_or_else(|_| "../solutions/snake.cpp".into());
    println!("cargo::rerun-if-env-changed=SOLUTION");
    println!("cargo::rerun-if-changed={source}");
    println!("cargo::rerun-if-changed=harness.cpp");
    let object = PathBuf::from(std::env::var_os("OUT_DIR").unwrap()).join("solution.o");

    // GCC has no coverage that libFuzzer can read.
    let coverage = "-fsanitize-coverage=inline-8bit-counters,pc-table,trace-cmp";
    let flags = ["-std=gnu++17", "-O1", "-g", "-fPIE", "-DONLINE_JUDGE", "-DBOJ", coverage];
    run(Command::new("clang++").args(flags).args(["-c", &source, "-o"]).arg(&object));
    let sections = SECTIONS.map(|names| format!("--rename-section={names}"));
    let symbols = SYMBOLS.map(|names| format!("--redefine-sym={names}"));
    run(Command::new("objcopy").args(sections).args(symbols).arg(&object));

    cc::Build::new()
        .cpp(true)
        .std("gnu++17")
        .file("harness.cpp")
        .object(object)
        .compile("solution");
}
