//! Proposes the edits to try. Each file covers one family of edits. An edit is only a guess, and
//! running the edited program shows whether it helps.

mod additions;
mod copies;
mod names;
mod operators;
mod order;
mod start;
mod traps;
mod values;

use std::collections::HashSet;

use sha2::{Digest, Sha256};
use tree_sitter::{Node, Tree};

use super::change::{Change, Effect, Splice, applied};
use super::layout::replacing;
use super::outline::Outline;
use super::relations::Relations;
use super::shape::Shape;
use super::variables::Variables;

/// At most this many changes are kept. Those with the lowest cost, the likeliest, are preferred.
const MOST_CHANGES: usize = 1400;

struct Proposals<'o> {
    code: &'o Outline,
    variables: &'o Variables<'o>,
    relations: &'o Relations<'o>,
    changes: Vec<Change>,
}

impl Outline {
    /// Returns small edits, the lowest cost first. No two give the same text, and in a compiled
    /// language none adds a syntax error.
    pub fn changes(&self) -> Vec<Change> {
        let (variables, relations) = (Variables::of(self), Relations::of(self));
        let mut proposals = Proposals {
            code: self,
            variables: &variables,
            relations: &relations,
            changes: Vec::new(),
        };
        let families = [
            traps::propose,
            operators::propose,
            values::propose,
            order::propose,
            additions::propose,
            names::propose,
            copies::propose,
        ];
        for node in self.nodes() {
            families.iter().for_each(|propose| propose(&mut proposals, node));
        }
        start::propose(&mut proposals);
        proposals.changes.sort_by_key(|change| change.cost);

        let errors =
            |tree: &Tree| tree.root_node().within().iter().filter(|it| it.is_error()).count();
        let own_errors = self.tree.root_node().has_error().then(|| errors(&self.tree));
        let (mut seen, mut parser) =
            (HashSet::from([Sha256::digest(&self.text)]), self.dialect.parser());
        let is_new_and_parses = |change: &Change| {
            // Only compiled languages need this check. All their edits go into one program, which a
            // single syntax error would break. An interpreter gets each edit separately.
            let parses = |edited: Tree| {
                !edited.root_node().has_error()
                    || own_errors.is_some_and(|own| errors(&edited) <= own)
            };
            seen.insert(Sha256::digest(applied(&self.text, [change])))
                && (!self.dialect.is_compiled() || parses(self.tree_with(change, &mut parser)))
        };
        proposals.changes.into_iter().filter(is_new_and_parses).take(MOST_CHANGES).collect()
    }
}

impl<'o> Proposals<'o> {
    fn text(&self, node: Node<'_>) -> &'o str {
        self.code.of_node(node)
    }

    fn propose(&mut self, cost: u8, effect: Effect, at: Node<'_>, splices: Vec<Splice>) {
        if !splices.is_empty() {
            self.changes.push(Change {
                splices,
                effect,
                anchor: at.start_byte(),
                cost,
                mistake: None,
            });
        }
    }

    /// Says which mistake the latest change repairs.
    fn repairs(&mut self, mistake: &'static str) {
        self.changes.last_mut().into_iter().for_each(|change| change.mistake = Some(mistake));
    }

    fn alter(&mut self, cost: u8, node: Node<'_>, text: impl Into<String>) {
        self.propose(cost, Effect::Alters, node, vec![replacing(node, text)]);
    }

    fn alter_all<'n>(&mut self, cost: u8, parts: impl IntoIterator<Item = (Node<'n>, String)>) {
        let parts = Vec::from_iter(parts);
        if let Some(&(first, _)) = parts.first() {
            let splices = parts.into_iter().map(|(node, text)| replacing(node, text)).collect();
            self.propose(cost, Effect::Alters, first, splices);
        }
    }

    fn exchange(&mut self, cost: u8, one: Node<'_>, other: Node<'_>) {
        self.alter_all(cost, [(one, self.text(other).into()), (other, self.text(one).into())]);
    }

    fn add(&mut self, cost: u8, beside: Node<'_>, splice: Option<Splice>) {
        self.propose(cost, Effect::Adds, beside, Vec::from_iter(splice));
    }

    /// The text of `node`, in parentheses if it needs them to be the operand of another operator.
    fn bracketed(&self, node: Node<'_>) -> String {
        let is_loose = node.kind().contains("binary")
            || node.kind().ends_with("_operator")
            || node.is(super::shape::TERNARIES);
        if is_loose { format!("({})", self.text(node)) } else { self.text(node).into() }
    }
}
