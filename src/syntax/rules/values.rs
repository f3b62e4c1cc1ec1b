//! Proposes repairs for a wrong constant, an index that is off by one, and two swapped values.

use tree_sitter::Node;

use super::Proposals;
use crate::syntax::outline::Dialect;
use crate::syntax::shape::{ARGUMENTS, BINARIES, LISTS, LOOPS, NUMBERS, SUBSCRIPTS, Shape, TEXTS};

/// A size that is large enough for any table, since no game has more than 10,000 seconds or cells.
const ENOUGH: i32 = 10_200;
const TRUTHS: [(&str, &str); 2] = [("true", "false"), ("True", "False")];

pub(super) fn propose(proposals: &mut Proposals<'_>, node: Node<'_>) {
    let text = proposals.text(node);
    if let Some(value) = proposals.code.number(node).filter(|_| node.is(NUMBERS)) {
        proposals.constant(node, value);
    }
    if node.is(&["preproc_arg"])
        && let Ok(value) = text.trim().parse()
    {
        proposals.constant(node, value);
    }
    for (yes, no) in TRUTHS.into_iter().filter(|_| !node.parent().is_some_and(is_loop_test)) {
        if text == yes || text == no {
            proposals.alter(3, node, if text == yes { no } else { yes });
        }
    }
    if node.is(TEXTS) && text.len() <= 8 {
        proposals.word(node);
    }
    if node.is_whole_subscript() {
        proposals.coordinates(&node.indexed().1, 2);
    }
    if node.is(&["array_declarator", "array_creation_expression"]) {
        let sizes = node.within().into_iter().filter(|it| it.is(NUMBERS));
        let tight = sizes.filter(|it| matches!(proposals.code.number(*it), Some(100 | 101)));
        let tight = Vec::from_iter(tight);
        proposals.alter_all(1, tight.into_iter().map(|size| (size, "105".into())));
    }
    if node.is(LISTS) || node.is(ARGUMENTS) || node.is(&["pattern_list", "array_pattern"]) {
        proposals.list(node);
    }
    if node.is(&["object"]) {
        let values = node.parts().into_iter().filter_map(|pair| pair.field("value"));
        proposals.coordinates(&Vec::from_iter(values), 3);
    }
    if node.is(BINARIES) {
        proposals.arithmetic(node);
    }
    if node.is(SUBSCRIPTS) || node.is(ARGUMENTS) {
        proposals.every_copy(node);
    }
    if node.is(&["return_statement", "init_declarator", "variable_declarator", "assignment"]) {
        let value = node.parts().pop().filter(|last| !last.is_field("name"));
        let is_result = node.is(&["return_statement"]);
        value.into_iter().for_each(|it| proposals.off_by_one(it, if is_result { 2 } else { 4 }));
    }
    if proposals.code.dialect == Dialect::Python && node.is(&["slice"]) {
        node.parts().into_iter().for_each(|end| proposals.off_by_one(end, 2));
    }
}

fn is_loop_test(node: Node<'_>) -> bool {
    node.is(LOOPS) || node.is_field("condition")
}

impl Proposals<'_> {
    fn constant(&mut self, node: Node<'_>, value: i32) {
        let is_return = node.parent().is_some_and(|outer| outer.is(&["return_statement"]));
        let cost = if is_return { 5 } else { 3 };
        let mut guesses = vec![(value.saturating_add(1), cost), (value.saturating_sub(1), cost)];
        match value {
            -1 | 1 => guesses.extend([(-value, 3), (2 + value, 4)]),
            3 => guesses.push((1, 3)),
            10..=99 => guesses.extend([(1000, 3), (ENOUGH, 4)]),
            // An array of exactly 100 or 10,000 items is too small if it is indexed from 1.
            100 | 10_000 => guesses.extend([(value + 5, 1), (ENOUGH, 3)]),
            101 | 10_001 => guesses.extend([(value + 4, 2), (ENOUGH, 3)]),
            102..ENOUGH => guesses.push((ENOUGH, if value < 1000 { 3 } else { 2 })),
            _ => {}
        }
        let is_signed = node.parent().is_some_and(|outer| outer.operator().starts_with('-'));
        for (guess, cost) in guesses.into_iter().filter(|(guess, _)| *guess >= 0 || !is_signed) {
            let line_end = self.text(node).trim_start_matches(|c: char| c != '\r');
            self.alter(cost, node, format!("{guess}{line_end}"));
        }
    }

    /// Proposes to replace a short string or character literal with another one from the program.
    /// For a turn's letter it also proposes L, D, and swapping the two.
    fn word(&mut self, node: Node<'_>) {
        let (code, own) = (self.code, self.text(node));
        let quote = &own[own.len() - 1..];
        let is_alike = |other: &Node<'_>| {
            let other = code.of_node(*other);
            other.ends_with(quote) && other.len() <= 8 && (other.len() == 3) == (own.len() == 3)
        };
        if !own.contains(['%', '\\', ' ']) && own.len() > 2 {
            for other in code.all(TEXTS).into_iter().filter(is_alike) {
                self.alter(4, node, self.text(other));
            }
        }
        if code.is_letter(node) {
            for letter in ["L", "D"] {
                self.alter(1, node, format!("{quote}{letter}{quote}"));
            }
            let opposite = |each: Node<'_>| match code.of_node(each) {
                left if left.contains('L') => left.replace('L', "D"),
                right => right.replace(['D', 'R'], "L"),
            };
            let choice = node.around().find(|outer| {
                outer.within().into_iter().filter(|each| code.is_letter(*each)).count() > 1
            });
            let letters = choice.into_iter().flat_map(Shape::within);
            let letters = letters.filter(|each| code.is_letter(*each));
            self.alter_all(2, letters.map(|each| (each, opposite(each))));
        }
    }

    /// `node` plus `step`, written as a person would write it.
    fn shifted(&self, node: Node<'_>, step: i32) -> String {
        if let Some(value) = self.code.number(node) {
            return value.saturating_add(step).to_string();
        }
        let sum = node.sides().filter(|_| node.is(BINARIES) && "+-".contains(node.operator()));
        let (base, offset) = match sum.and_then(|(a, b)| Some((a, self.code.number(b)?))) {
            Some((base, offset)) => (base, if node.operator() == "-" { -offset } else { offset }),
            None => (node, 0),
        };
        match offset.saturating_add(step) {
            0 => self.text(base).into(),
            less @ ..0 => format!("{} - {}", self.text(base), less.unsigned_abs()),
            more => format!("{} + {more}", self.text(base)),
        }
    }

    fn off_by_one(&mut self, node: Node<'_>, cost: u8) {
        if self.variables.is_number(node) && !node.is(NUMBERS) {
            for step in [1, -1] {
                self.alter(cost, node, self.shifted(node, step));
            }
        }
    }

    /// A turn is often looked up once for each letter, with the same index. Proposes to change all
    /// such indexes by one together.
    fn every_copy(&mut self, node: Node<'_>) {
        let (code, text) = (self.code, self.text(node));
        let copies = code.all(&[node.kind()]).into_iter().filter(|it| code.of_node(*it) == text);
        let indexes = Vec::from_iter(copies.filter_map(|it| Some(it.parts().pop()?.bare())));
        let is_first = indexes.first().is_some_and(|it| node.holds(*it) && !it.is(NUMBERS));
        if is_first && (2..=4).contains(&indexes.len()) && self.variables.is_number(indexes[0]) {
            for step in [-1, 1] {
                let all = Vec::from_iter(indexes.iter().map(|it| (*it, self.shifted(*it, step))));
                self.alter_all(3, all);
            }
        }
    }

    /// Treats `parts` as a row and a column, or as a single index. Proposes to change each by one,
    /// and for a pair also to change both or to swap them.
    fn coordinates(&mut self, parts: &[Node<'_>], cost: u8) {
        let is_number = |part: &Node<'_>| self.variables.is_number(*part);
        if let [one, other] = *parts {
            if parts.iter().all(is_number) {
                for step in [-1, 1] {
                    let both = parts.iter().map(|part| (*part, self.shifted(*part, step)));
                    self.alter_all(cost, Vec::from_iter(both));
                }
            }
            let are_alike = self.variables.is_number(one) == self.variables.is_number(other);
            if are_alike && !one.is(TEXTS) || !self.code.dialect.is_compiled() {
                self.exchange(cost, one, other);
            }
        }
        parts.iter().for_each(|part| self.off_by_one(*part, cost + 2));
    }

    fn list(&mut self, node: Node<'_>) {
        let parts = node.parts();
        let is_print = self.code.printings().iter().any(|print| print.holds(node));
        let is_range = node.parent().is_some_and(|call| self.code.call_name(call) == "range");
        if is_print || is_range {
            parts.iter().for_each(|part| self.off_by_one(*part, 2));
        } else if parts.len() <= 2 {
            self.coordinates(&parts, if node.is(ARGUMENTS) { 3 } else { 2 });
        } else if parts.len() <= 6 {
            let reach = if node.is(ARGUMENTS) { 1 } else { parts.len() };
            for (index, &one) in parts.iter().enumerate() {
                for &other in parts[index + 1..].iter().take(reach) {
                    if one.is(TEXTS) == other.is(TEXTS) {
                        self.exchange(3, one, other);
                    }
                }
                self.off_by_one(one, 4);
            }
        }
    }

    fn arithmetic(&mut self, node: Node<'_>) {
        let parts = node.parts();
        match (node.operator(), &parts[..]) {
            // The remainder of a negative number is negative, except in Python.
            ("%", &[left, right]) if self.code.dialect != Dialect::Python => {
                let (left_text, modulus) = (self.text(left.bare()), self.text(right));
                self.alter(1, left, format!("({left_text} + {modulus})"));
                self.alter(2, node, format!("({} + {modulus}) % {modulus}", self.text(node)));
            }
            ("<" | "<=" | ">" | ">=" | "==" | "===" | "!=", [first, .., last]) => {
                let is_equality = !node.operator().starts_with(['<', '>']);
                if is_equality && parts.iter().all(|part| self.variables.is_number(*part)) {
                    self.off_by_one(*last, 2);
                } else if !is_equality {
                    self.off_by_one(if last.is(NUMBERS) { *first } else { *last }, 3);
                }
            }
            ("<<", &[_, value]) if !node.parent().is_some_and(|outer| outer.is(ARGUMENTS)) => {
                self.off_by_one(value, 2);
            }
            // The product may be N * N as the size of a table of seconds, but a game can last
            // longer than that.
            ("*", _) if parts.iter().all(|part| self.variables.is_number(*part)) => {
                self.alter(4, node, ENOUGH.to_string());
            }
            _ => {}
        }
    }
}
