//! Proposes another name in place of a variable, a field or a method, such as the method for the
//! other end of a queue.

use tree_sitter::Node;

use super::Proposals;
use crate::syntax::outline::Dialect;
use crate::syntax::relations::is_variable;
use crate::syntax::shape::{CALLS, CASES, FIELD_ACCESSES, LOOPS, Shape};

/// Methods that are easily taken for each other.
const FAMILIES: [(Dialect, &[&str]); 13] = [
    (Dialect::Python, &["pop", "popleft"]),
    (Dialect::Python, &["append", "appendleft"]),
    (Dialect::JavaScript, &["pop", "shift"]),
    (Dialect::JavaScript, &["push", "unshift"]),
    (Dialect::Cpp, &["front", "back"]),
    (Dialect::Cpp, &["pop_front", "pop_back"]),
    (Dialect::Cpp, &["push_front", "push_back"]),
    (Dialect::Cpp, &["emplace_front", "emplace_back"]),
    (Dialect::Java, &["poll", "pollFirst", "pollLast", "peek"]),
    (Dialect::Java, &["peek", "peekFirst", "peekLast", "getFirst", "getLast"]),
    (Dialect::Java, &["removeFirst", "removeLast", "pop"]),
    (Dialect::Java, &["addFirst", "addLast", "push"]),
    (Dialect::Java, &["offerFirst", "offerLast", "offer"]),
];

pub(super) fn propose(proposals: &mut Proposals<'_>, node: Node<'_>) {
    if node.is(CALLS) {
        proposals.method(node);
    }
    if let Some((owner, name)) = node.sides().filter(|_| node.is(FIELD_ACCESSES)) {
        let (code, own) = (proposals.code, proposals.text(name));
        // The members of something that is no variable are constants, as those of an enum are.
        let is_type = owner.is(&["identifier"]) && proposals.variables.used(owner).is_none();
        for (other_owner, other) in code.all(FIELD_ACCESSES).into_iter().filter_map(Shape::sides) {
            let is_called = other.parent().is_some_and(|it| it.is_field("function"));
            let is_sibling =
                is_type && !is_called && code.of_node(other_owner) == code.of_node(owner);
            if is_sibling || proposals.relations.are_partners(own, code.of_node(other)) {
                proposals.alter(3, name, code.of_node(other));
            }
        }
    }
    proposals.variable(node);
    let head = node.condition().or(Some(node).filter(|it| {
        it.is_statement() && it.field("body").is_none() && it.field("consequence").is_none()
    }));
    let names = head.into_iter().flat_map(Shape::within);
    let (variables, members): (Vec<_>, Vec<_>) =
        names.filter(|each| each.kind().ends_with("identifier")).partition(is_variable);
    proposals.partners(&variables);
    proposals.partners(&members);
}

impl Proposals<'_> {
    fn method(&mut self, call: Node<'_>) {
        let Some((Some(_), name)) = call.callee() else { return };
        let (own, dialect) = (self.text(name), self.code.dialect);
        for (_, family) in FAMILIES.iter().filter(|it| it.0 == dialect && it.1.contains(&own)) {
            family.iter().for_each(|other| self.alter(2, name, *other));
        }
        let Some(list) = call.field("arguments").filter(|_| dialect == Dialect::Python) else {
            return;
        };
        match (own, self.text(list)) {
            ("pop", "()") => self.alter(2, list, "(0)"),
            ("pop", "(0)") => self.alter(2, list, "()"),
            _ => {}
        }
    }

    fn variable(&mut self, node: Node<'_>) {
        let variables = self.variables;
        let Some(own) = variables.used(node) else { return };
        if node.is_field("value") && node.parent().is_some_and(|outer| outer.is(CASES)) {
            return;
        }
        let head = node.statement().filter(|step| step.is(LOOPS));
        let is_bound = head.is_some_and(|head| {
            head.condition().or(head.field("right")).is_some_and(|test| test.holds(node))
                && !head.holds(own.declaration)
        });
        let relations = self.relations;
        for other in variables.of_kind(&own.kind, node.start_byte()) {
            let are_constant = (relations.is_constant(own.name), relations.is_constant(other));
            let cost = match are_constant {
                (false, true) if !is_bound => continue,
                _ if relations.are_partners(own.name, other) => 3,
                (true, true) => 4,
                _ if is_bound || relations.are_linked(own.name, other) => 4,
                _ => 6,
            };
            self.alter(cost, node, other);
        }
    }

    /// Proposes to swap two paired names, such as `dx` and `dy`, everywhere in one statement or
    /// condition.
    fn partners(&mut self, names: &[Node<'_>]) {
        let code = self.code;
        for (index, one) in names.iter().map(|each| code.of_node(*each)).enumerate() {
            let later = names[index..].iter().map(|each| code.of_node(*each));
            for other in later.filter(|other| self.relations.are_partners(one, other)) {
                let swapped = |each: &Node<'_>| match code.of_node(*each) {
                    name if name == one => Some(other.to_owned()),
                    name if name == other => Some(one.to_owned()),
                    _ => None,
                };
                self.alter_all(2, names.iter().filter_map(|each| Some((*each, swapped(each)?))));
            }
        }
    }
}
