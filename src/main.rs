//! The `baem` program.

fn main() -> std::process::ExitCode {
    baem::cli::main()
}
