//! Proposes statements that people forget to write. Each is built from code that the program
//! already has.

use tree_sitter::Node;

use super::Proposals;
use crate::syntax::outline::Dialect;
use crate::syntax::shape::{BINARIES, CASES, DECLARATIONS, FUNCTIONS, JUMPS, LOOPS, Shape};

/// Pairs of a method that tests whether a collection holds an item and the method that removes it.
const REMOVALS: [(&str, &str); 5] = [
    ("has", "delete"),
    ("contains", "remove"),
    ("containsKey", "remove"),
    ("count", "erase"),
    ("find", "erase"),
];
/// Pairs of a method that reads the front of a queue and a method that removes that item.
const TAKINGS: [(&str, &str); 3] = [("peek", "poll"), ("front", "pop"), ("front", "pop_front")];

pub(super) fn propose(proposals: &mut Proposals<'_>, node: Node<'_>) {
    if let Some(test) = node.condition().filter(|_| !node.is(LOOPS)) {
        proposals.use_up(node, test);
    }
    if node.is(JUMPS) && node.is_statement() {
        proposals.before_leaving(node);
    }
    if node.is(CASES)
        && let Some(last) = node.steps().pop().filter(|last| !last.is(JUMPS))
    {
        proposals.add(1, last, proposals.code.after(last, "break;"));
    }
    if node.is(&["if_statement"]) {
        proposals.in_both_branches(node);
        proposals.stop_after_print(node);
    }
}

impl Proposals<'_> {
    /// Proposes to remove what the `test` of an `if` has found, for a program that leaves an eaten
    /// apple on the board or does not go on to the next turn.
    fn use_up(&mut self, choice: Node<'_>, test: Node<'_>) {
        let code = self.code;
        let body = choice.field("consequence").map_or(Vec::new(), Shape::steps);
        let Some(&last) =
            body.last().filter(|last| !last.is(JUMPS) || last.is(&["continue_statement"]))
        else {
            return;
        };
        for part in test.within() {
            for (expression, is_harmless) in self.uses_of(part) {
                let text = code.ended(&expression);
                let inside =
                    if last.is(JUMPS) { code.before(last, &text) } else { code.after(last, &text) };
                self.add(1, choice, inside);
                if let Some(whole) = choice.statement().filter(|it| is_harmless && it.is_listed()) {
                    self.add(2, choice, code.after(whole, &text));
                }
            }
        }
    }

    /// Returns statements that remove, or step past, the item that `part` reads. The flag with each
    /// says whether it is also safe to run when the test found nothing.
    fn uses_of(&self, part: Node<'_>) -> Vec<(String, bool)> {
        let (dialect, text) = (self.code.dialect, self.text(part));
        let mut found = Vec::new();
        if part.is_whole_subscript() {
            let (base, indexes) = part.indexed();
            let stored = self.code.markings().into_iter().filter_map(Shape::assignment);
            let stored =
                stored.filter(|(_, target, _)| self.text(target.indexed().0) == self.text(base));
            let is_truth =
                stored.clone().any(|(.., value)| self.text(value).eq_ignore_ascii_case("true"));
            let empty = match (is_truth, dialect) {
                (true, Dialect::Python) => "False",
                (true, _) => "false",
                (false, _) => "0",
            };
            found.push((format!("{text} = {empty}"), true));
            match (self.text(indexes[0]), dialect) {
                ("0", Dialect::Python) => {
                    found.push((format!("{}.pop(0)", self.text(base)), false))
                }
                ("0", Dialect::JavaScript) => {
                    found.push((format!("{}.shift()", self.text(base)), false))
                }
                (index, _) if indexes[0].is(&["identifier"]) && indexes.len() == 1 => {
                    found.push((format!("{index} += 1"), false));
                }
                _ => {}
            }
        }
        if let Some((item, all)) = part.sides().filter(|_| part.is(BINARIES)) {
            let (item, all) = (self.text(item), self.text(all));
            match part.operator() {
                "in" => found.push((format!("{all}.remove({item})"), false)),
                "not in" => found.push((format!("if {item} in {all}: {all}.remove({item})"), true)),
                _ => {}
            }
        }
        if let Some((Some(all), name)) = part.callee() {
            let (all, name) = (self.text(all), self.text(name));
            let item = part.arguments().first().map_or("", |item| self.text(*item));
            let named =
                |table: &'static [(&str, &str)]| table.iter().filter(move |it| it.0 == name);
            found.extend(named(&REMOVALS).map(|(_, it)| (format!("{all}.{it}({item})"), true)));
            found.extend(named(&TAKINGS).map(|(_, it)| (format!("{all}.{it}()"), false)));
            match name {
                "includes" => {
                    found.push((format!("{all}.splice({all}.indexOf({item}), 1)"), false))
                }
                "some" => found.push((format!("{all}.splice({all}.findIndex({item}), 1)"), false)),
                "get" if dialect == Dialect::Java && item != "0" => {
                    found.push((format!("{item}++"), false))
                }
                _ => {}
            }
        }
        found
    }

    /// Proposes statements to run before a `break`, `continue` or `return`: those that the jump
    /// skips, and those that stand before the other jumps of the same loop.
    fn before_leaving(&mut self, jump: Node<'_>) {
        let code = self.code;
        let Some(outer) = jump.around().find(|it| it.is(LOOPS) || it.is(FUNCTIONS)) else { return };
        let steps = outer.field("body").map_or(Vec::new(), Shape::steps);
        let is_skipped = |step: &Node<'_>| step.start_byte() > jump.start_byte() && !step.is(JUMPS);
        let is_short =
            |step: &Node<'_>| jump.is(&["continue_statement"]) || step.byte_range().len() < 24;
        let mut copies = Vec::from_iter(steps.into_iter().filter(is_skipped).filter(is_short));
        let whole = jump.around().filter(|it| it.is(LOOPS)).last().unwrap_or(outer);
        for other in whole.within().into_iter().filter(|it| it.is(JUMPS) && *it != jump) {
            copies.extend(other.prev_named_sibling().filter(|it| it.is(&["expression_statement"])));
        }
        for copy in copies.into_iter().filter(|it| !it.is(DECLARATIONS)) {
            if self.variables.fits(copy, jump.start_byte()) {
                self.add(2, jump, code.before(jump, &code.lifted(&[copy])));
            }
        }
        if !jump.is(&["break_statement"]) || whole == outer {
            return;
        }
        // This `break` leaves only an inner loop, although the game may be over. So propose to
        // return or print the answer here and stop.
        let after = whole.statement().and_then(|it| it.next_named_sibling());
        let stop = self.stop(whole);
        let later = code.printings().into_iter().find(|it| it.start_byte() > whole.end_byte());
        let ending = match (after.filter(|it| it.is(&["return_statement"])), later) {
            (Some(result), _) => Some((result, code.lifted(&[result]))),
            (None, Some(print)) => Some((print, format!("{}\n{stop}", code.lifted(&[print])))),
            (None, None) => None,
        };
        if let Some((_, text)) =
            ending.filter(|(it, _)| self.variables.fits(*it, jump.start_byte()))
        {
            let text = match (code.dialect, code.begins_line(jump) && jump.is_listed()) {
                (_, true) => code.lowered(&text, jump),
                (Dialect::Python, false) => text.replace('\n', "; "),
                (_, false) => format!("{{ {} }}", text.replace('\n', " ")),
            };
            self.alter(1, jump, text);
        }
    }

    /// A statement that ends the program, or the function that `node` is in.
    fn stop(&self, node: Node<'_>) -> &'static str {
        match (self.code.dialect, node.is_inside(FUNCTIONS)) {
            (Dialect::Python, false) => "raise SystemExit",
            (Dialect::JavaScript, false) => "process.exit();",
            (Dialect::Python, true) => "return",
            (Dialect::C | Dialect::Cpp, _) => "return 0;",
            _ => "return;",
        }
    }

    /// Proposes to stop in a branch that ends by printing, since the game may be over there.
    fn stop_after_print(&mut self, choice: Node<'_>) {
        let last = choice.field("consequence").and_then(|it| it.steps().pop());
        if let Some(last) = last.filter(|it| self.code.printings().contains(it)) {
            self.add(1, last, self.code.after(last, self.stop(last)));
        }
    }

    /// Proposes to copy a statement from one branch of an `if` into the other, which may need it
    /// too.
    fn in_both_branches(&mut self, choice: Node<'_>) {
        let other = choice
            .field("alternative")
            .and_then(|it| it.within().into_iter().find(|it| it.is_block()));
        let (Some(one), Some(other)) = (choice.field("consequence"), other) else { return };
        for (from, to) in [(one, other), (other, one)] {
            let Some(last) = to.steps().pop().filter(|last| !last.is(JUMPS)) else { continue };
            for copy in from.steps().into_iter().filter(|it| !it.is(DECLARATIONS) && !it.is(JUMPS))
            {
                if self.variables.fits(copy, last.end_byte()) {
                    self.add(3, last, self.code.after(last, &self.code.lifted(&[copy])));
                }
            }
        }
    }
}
