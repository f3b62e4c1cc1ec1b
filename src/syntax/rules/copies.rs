//! Proposes repairs for a copy that was changed in place of the original, for one object that is
//! stored again and again in place of its copies, and for a loop that is an incomplete copy of another.

use tree_sitter::Node;

use super::Proposals;
use crate::syntax::change::Effect;
use crate::syntax::layout::replacing;
use crate::syntax::outline::Dialect::{C, Cpp, Java, JavaScript, Python};
use crate::syntax::shape::{FUNCTIONS, JUMPS, LOOPS, SUBSCRIPTS, Shape};

/// Beginnings of the names of methods that put an item into a container.
const STORES: [&str; 6] = ["add", "append", "insert", "offer", "push", "unshift"];

pub(super) fn propose(proposals: &mut Proposals<'_>, node: Node<'_>) {
    if proposals.code.dialect == Cpp {
        proposals.reference(node);
    }
    let is_stored = STORES.iter().any(|it| proposals.code.call_name(node).starts_with(it));
    if let Some(item) = node.arguments().pop().filter(|it| is_stored && it.is(&["identifier"])) {
        proposals.copy(item);
    }
    if node.is(&["variable_declarator", "assignment"])
        && let Some((name, item)) = node.sides().filter(|it| it.1.is(SUBSCRIPTS))
        && !proposals.variables.is_number(name)
    {
        proposals.copy(item);
    }
    if node.is(LOOPS) {
        proposals.like_another_loop(node);
    }
}

impl<'o> Proposals<'o> {
    /// In C++ a parameter, or the variable of a loop, is a copy unless it is declared with `&`.
    fn reference(&mut self, node: Node<'_>) {
        let Some(kind) = node.field("type").filter(|it| !it.is(&["primitive_type"])) else {
            return;
        };
        if node.field("declarator").is_some_and(|it| self.text(it).contains(['&', '*'])) {
            return;
        }
        let function = node.around().find(|outer| outer.is(FUNCTIONS));
        let result = function.and_then(|it| it.field("type")).map(|it| self.text(it));
        match (node.kind(), result) {
            // A `void` function that changes only its own copy has no effect at all.
            ("parameter_declaration", Some("void")) | ("for_range_loop", _) => {
                self.alter(0, kind, format!("{}&", self.text(kind)));
            }
            _ => {}
        }
    }

    fn copy(&mut self, item: Node<'_>) {
        let text = self.text(item);
        let kind = self.variables.used(item).map_or("", |it| &it.kind);
        let copies = match self.code.dialect {
            _ if self.variables.is_number(item) => Vec::new(),
            Python => vec![format!("{text}[:]")],
            JavaScript => vec![format!("{{ ...{text} }}"), format!("[...{text}]")],
            Java if kind.ends_with(']') => vec![format!("{text}.clone()")],
            Java if !kind.is_empty() => {
                let anew = |[a, b]: [&str; 2]| format!("new {kind}({text}.{a}, {text}.{b})");
                self.field_pairs().into_iter().chain([["x", "y"]]).map(anew).collect()
            }
            C | Cpp | Java => Vec::new(),
        };
        copies.into_iter().for_each(|copy| self.alter(3, item, copy));
    }

    /// The names of the two fields of each class that has exactly two numbers, as a cell does.
    pub(super) fn field_pairs(&self) -> Vec<[&'o str; 2]> {
        let pair = |class: Node<'_>| {
            let all = self.variables.all.iter();
            let fields = all.filter(|it| it.scope == class.byte_range() && it.kind == "int");
            Vec::from_iter(fields.map(|it| it.name)).try_into().ok()
        };
        self.code.all(&["class_body"]).into_iter().filter_map(pair).collect()
    }

    /// The loop that runs after the last turn is often typed again, and lacks part of the first. So
    /// this proposes to give it each test for leaving that the first has, or the whole of its body.
    fn like_another_loop(&mut self, own: Node<'_>) {
        let code = self.code;
        let steps = |it: Node<'o>| it.field("body").map_or(Vec::new(), Shape::steps);
        let leaves = |step: &Node<'_>| {
            step.is(&["if_statement"]) && step.within().into_iter().any(|it| it.is(JUMPS))
        };
        let own_steps = own.field("body").map_or(Vec::new(), Shape::steps);
        let Some(&last) = own_steps.last().filter(|it| it.is_listed()) else { return };
        let is_first = |other: &Node<'_>| {
            other.end_byte() < own.start_byte() && other.is_inside(LOOPS) && !own.is_inside(LOOPS)
        };
        for theirs in code.all(LOOPS).into_iter().filter(is_first).map(steps) {
            if !theirs.iter().any(leaves) {
                continue;
            }
            let fits = |step: &Node<'_>| self.variables.fits(*step, last.end_byte());
            let tests = Vec::from_iter(theirs.iter().copied().filter(leaves).filter(fits));
            let at = own_steps.iter().copied().find(leaves).unwrap_or(last);
            for test in tests {
                self.add(2, at, code.after(at, &code.lifted(&[test])));
                // The first loop may leave with its own print or flag, which the last needs not.
                if let (Some(mine), Some(other)) = (at.condition(), test.condition()) {
                    let or = if code.dialect == Python { "or" } else { "||" };
                    let both = format!("{} {or} {}", self.text(mine), self.text(other));
                    self.propose(2, Effect::Alters, at, vec![replacing(mine, both)]);
                }
            }
            let whole = code.in_place_of(&own_steps, &code.lifted(&theirs));
            self.propose(3, Effect::Alters, at, vec![whole]);
        }
    }
}
