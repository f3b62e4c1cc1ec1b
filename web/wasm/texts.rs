//! Prints the statement and the player's markup in one locale. Only `web/build` runs this.

fn main() -> Result<(), String> {
    baem::web::choose_locale(&std::env::args().nth(1).unwrap_or_default());
    println!("{}", baem::web::texts()?);
    Ok(())
}
