#[test]
fn passes_the_built_in_sets() {
    baem::check(|game| snake::solve(&game.to_string())).unwrap();
}
