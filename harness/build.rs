//! Compiles the solution as a library, with libFuzzer's coverage.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// A Rust solution's `main` is private, so a copy of the file gets this after its last line.
const RUST_ENTRY: &str = "
pub fn run_main() -> bool {
    ::std::process::Termination::report(main()) == ::std::process::ExitCode::SUCCESS
}
";
/// `restart.cpp` finds the solution's own variables and constructors under these names.
const SECTIONS: [&str; 3] =
    [".data=solution_data", ".bss=solution_bss", ".init_array=solution_init"];
const SYMBOLS: [&str; 4] = [
    "main=solution_main",
    "exit=solution_exit",
    "__cxa_atexit=solution_atexit",
    "fclose=solution_fclose",
];

fn run(command: &mut Command) {
    let status = command.status().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(status.success(), "{command:?} failed");
}

fn build_rust(source: &Path, out: &Path) {
    let copy = out.join("solution.rs");
    fs::write(&copy, fs::read_to_string(source).unwrap() + RUST_ENTRY).unwrap();
    let coverage = env::var("CARGO_ENCODED_RUSTFLAGS").unwrap();
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap());
    rustc.args(coverage.split('\x1f').filter(|flag| !flag.is_empty()));
    // As on the judge, a number that overflows wraps around.
    rustc.args(["-O", "-Cdebug-assertions=off", "-Coverflow-checks=off", "--edition=2021"]);
    run(rustc.args(["--crate-type=rlib", "-Awarnings", "--out-dir"]).arg(out).arg(copy));
    println!("cargo::rustc-link-search={}", out.display());
    println!("cargo::rustc-cfg=rust_solution");
}

fn build_c(source: &Path, out: &Path, [compiler, standard]: [&str; 2]) {
    let object = out.join("solution.o");
    // GCC has no coverage that libFuzzer can read. Clang is told to allow what GCC only warns of.
    let flags = "-fsanitize-coverage=inline-8bit-counters,pc-table -O1 -g -fPIE -DONLINE_JUDGE \
        -DBOJ -w -Wno-error=return-type -Wno-narrowing -Wno-implicit-function-declaration \
        -Wno-implicit-int -mllvm -simplifycfg-branch-fold-threshold=0 -c -o";
    run(Command::new(compiler)
        .arg(standard)
        .args(flags.split_whitespace())
        .arg(&object)
        .arg(source));
    let sections = SECTIONS.map(|names| format!("--rename-section={names}"));
    let symbols = SYMBOLS.map(|names| format!("--redefine-sym={names}"));
    // Plain names are hidden, or a variable such as `time` would replace the library's function.
    // The names that the compiler makes up must stay, so that the linker can merge their copies.
    let kept = ["solution_main", "_*", "DW.*"].map(|name| format!("--keep-global-symbol={name}"));
    run(Command::new("objcopy").args(sections).args(symbols).arg("-w").args(kept).arg(&object));

    let mut library = cc::Build::new();
    library.cpp(true).std("gnu++17").file("src/restart.cpp").object(object).compile("solution");
}

fn main() {
    let names = ["solution.rs", "solution.c", "solution.cpp"].map(PathBuf::from);
    let own = || names.into_iter().find(|path| path.exists());
    let source = env::var_os("SOLUTION").map(PathBuf::from).or_else(own).expect("a solution");
    println!("cargo::rustc-check-cfg=cfg(rust_solution)");
    println!("cargo::rerun-if-env-changed=SOLUTION");
    println!("cargo::rerun-if-changed={}", source.display());
    println!("cargo::rerun-if-changed=src/restart.cpp");
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap());
    match source.extension().and_then(|it| it.to_str()) {
        Some("rs") => build_rust(&source, &out),
        Some("c") => build_c(&source, &out, ["clang", "-std=gnu11"]),
        _ => build_c(&source, &out, ["clang++", "-std=gnu++17"]),
    }
}
