//! The tasks of the page that run a program. The argument is the locale.

use std::io::{BufReader, stdin, stdout};

fn main() {
    baem::web::choose_locale(&std::env::args().nth(1).unwrap_or_default());
    baem::web::serve_judging(BufReader::new(stdin()), stdout());
}
