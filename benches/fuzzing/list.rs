//! Prints each fault's kind, its name, and the apples and turns of its witness.

use baem::mistakes::{self, Outcome};
use baem::{Instance, Ties};
use baem_fuzzing::moment::any_second;

fn print(kind: &str, name: &str, witness: &Instance) {
    println!("{kind} {name} {}", witness.apples().len() + witness.turns().len());
}

fn main() {
    for mistake in mistakes::all() {
        let witness = mistake.witness();
        let is_wrong_answer = matches!(mistake.run(&witness), Outcome::Answer(_));
        print(if is_wrong_answer { "wrong-answer" } else { "other" }, mistake.name(), &witness);
    }
    for (kind, needles) in baem_fuzzing::GROUPS {
        for needle in needles {
            let witness = Instance::parse(needle.witness.replace('/', "\n"), Ties::Refuse).unwrap();
            assert!(any_second(&witness, needle.strikes), "{} cannot strike", needle.name);
            print(kind, needle.name, &witness);
        }
    }
}
