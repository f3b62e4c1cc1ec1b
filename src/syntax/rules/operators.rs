//! Proposes repairs for a wrong comparison, a wrong sign or a wrong logical operator.

use tree_sitter::Node;

use super::Proposals;
use crate::syntax::outline::Dialect;
use crate::syntax::shape::{ASSIGNMENTS, BINARIES, LOOPS, Shape, TERNARIES};

/// What each operator may have been meant as, with the cost of that guess.
const SLIPS: [(&str, &[(&str, u8)]); 22] = [
    ("<", &[("<=", 1), (">", 4), ("==", 5)]),
    ("<=", &[("<", 1), (">=", 4), ("==", 4)]),
    (">", &[(">=", 1), ("<", 4), ("!=", 3), ("==", 4)]),
    (">=", &[(">", 1), ("<=", 4), ("==", 4)]),
    ("==", &[("!=", 3), (">=", 4), ("<=", 4)]),
    ("!=", &[("==", 3), (">", 5)]),
    ("===", &[("==", 1), ("!==", 3), (">=", 4)]),
    ("!==", &[("!=", 1), ("===", 3)]),
    ("is", &[("==", 0)]),
    ("is not", &[("!=", 0)]),
    ("in", &[("not in", 4)]),
    ("not in", &[("in", 4)]),
    ("&&", &[("||", 3)]),
    ("||", &[("&&", 3)]),
    ("and", &[("or", 3)]),
    ("or", &[("and", 3)]),
    ("+", &[("-", 3)]),
    ("-", &[("+", 3)]),
    ("+=", &[("-=", 4), ("=", 4)]),
    ("-=", &[("+=", 3)]),
    ("++", &[("--", 5)]),
    ("--", &[("++", 4)]),
];

fn is_connective(node: Node<'_>) -> bool {
    node.is(BINARIES) && ["&&", "||", "and", "or"].contains(&node.operator())
}

pub(super) fn propose(proposals: &mut Proposals<'_>, node: Node<'_>) {
    if node.is(BINARIES) || node.is(ASSIGNMENTS) || node.is(&["update_expression"]) {
        for operator in node.operators() {
            let slips = SLIPS.iter().filter(|(written, _)| *written == operator.kind());
            for &(meant, cost) in slips.flat_map(|(_, slips)| *slips) {
                proposals.alter(cost, operator, meant);
            }
        }
    }
    if is_connective(node) {
        proposals.connective(node);
    }
    if node.is(BINARIES) {
        proposals.equality(node);
    }
    if node.is(&["unary_expression", "unary_operator", "not_operator"])
        && let ("-" | "!" | "not", &[operand]) = (node.operator(), &node.parts()[..])
    {
        proposals.alter(3, node, proposals.text(operand));
    }
    if node.is(ASSIGNMENTS)
        && let Some((target, value)) = node.sides().filter(|_| node.operator() == "=")
    {
        proposals.assignment(node, target, value);
    }
    if let Some((first, last)) = branches(proposals.code.dialect, node) {
        proposals.exchange(2, first, last);
    }
    if let Some(condition) = node.condition().filter(|_| node.is(LOOPS)) {
        let always = match proposals.code.dialect {
            Dialect::Python => "True",
            Dialect::C => "1",
            _ => "true",
        };
        if !["1", "true", "True"].contains(&proposals.text(condition)) {
            proposals.alter(if node.byte_range().len() > 200 { 2 } else { 6 }, condition, always);
        }
    }
}

/// The two values of a conditional expression.
fn branches(dialect: Dialect, node: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    match node.parts()[..] {
        [first, middle, last] if node.is(TERNARIES) => {
            Some((if dialect == Dialect::Python { first } else { middle }, last))
        }
        _ => None,
    }
}

impl Proposals<'_> {
    fn connective(&mut self, node: Node<'_>) {
        let Some((left, right)) = node.sides() else { return };
        self.alter(4, node, self.text(left));
        self.alter(4, node, self.text(right));
        if node.parent().is_some_and(is_connective) {
            return;
        }
        // Propose to move the first test to the end. It may be safe only after the others have
        // passed, as when the board is read before the walls are checked.
        let mut first = left;
        while let Some((inner, _)) = first.sides().filter(|_| first.operator() == node.operator()) {
            first = inner;
        }
        let operator = node.operator();
        let rest = &self.code.text[first.end_byte()..node.end_byte()];
        let rest = rest.trim_start().trim_start_matches(operator).trim_start();
        self.alter(2, node, format!("{rest} {operator} {}", self.text(first)));
        self.exchange(3, left, right);

        // A wall test compares both the row and the column, so the same wrong operator is often
        // written twice. Propose to change all its uses together, or every second use.
        let tests = node.within().into_iter().filter(|each| each.is(BINARIES));
        let operators = Vec::from_iter(tests.flat_map(Shape::operators));
        for (written, slips) in &SLIPS[..4] {
            let same = Vec::from_iter(operators.iter().filter(|each| each.kind() == *written));
            let alternate =
                |skip: usize| Vec::from_iter(same.iter().copied().skip(skip).step_by(2));
            for group in [same.clone(), alternate(0), alternate(1)] {
                self.alter_all(1, group.into_iter().map(|each| (*each, slips[0].0.into())));
            }
        }
        let same = operators.iter().filter(|each| each.kind() == operator);
        let other = SLIPS.iter().find(|(written, _)| *written == operator).map(|it| it.1[0].0);
        self.alter_all(3, same.map(|each| (*each, other.unwrap_or_default().into())));
    }

    /// Proposes `a = b` for a statement `a == b`, which does nothing.
    fn equality(&mut self, node: Node<'_>) {
        let is_alone = node.parent().is_some_and(|outer| outer.is(&["expression_statement"]));
        if is_alone && ["==", "==="].contains(&node.operator()) {
            self.alter(0, node.operators()[0], "=");
        }
    }

    fn assignment(&mut self, node: Node<'_>, target: Node<'_>, value: Node<'_>) {
        let tested = node.statement().and_then(Shape::condition);
        if tested.is_some_and(|condition| condition.holds(node)) {
            self.alter(1, node.operators()[0], "==");
        }
        let values = if value.is(&["expression_list"]) { value.parts() } else { vec![value] };
        for value in values {
            if value.is(&["identifier"]) && self.variables.is_number(value) {
                self.alter(4, value, format!("-{}", self.text(value)));
            }
        }
        if self.variables.is_number(target) && node.is_inside(LOOPS) {
            self.alter(5, node.operators()[0], "+=");
        }
    }
}
