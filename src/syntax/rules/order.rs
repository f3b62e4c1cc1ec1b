//! Proposes repairs for statements that are not needed, are in the wrong order, or are in the wrong
//! branch.

use tree_sitter::Node;

use super::Proposals;
use crate::syntax::change::Effect;
use crate::syntax::layout::replacing;
use crate::syntax::outline::Dialect;
use crate::syntax::shape::{DECLARATIONS, FUNCTIONS, JUMPS, LOOPS, Shape};

/// A statement is moved past at most this many others.
const REACH: usize = 9;

pub(super) fn propose(proposals: &mut Proposals<'_>, node: Node<'_>) {
    if node.is_statement() && !node.is(DECLARATIONS) && !node.is(&["pass_statement"]) {
        let cost = if node.is(LOOPS) || node.is(&["return_statement"]) { 5 } else { 3 };
        proposals.propose(cost, Effect::Removes, node, vec![proposals.code.without(node)]);
    }
    if node.is(&["elif_clause"]) {
        proposals.alter(2, node.operators()[0], "if");
    }
    if node.is(&["if_statement"]) && node.is_listed() {
        proposals.out_of_branch(node);
    }
    if !node.is_block() {
        return;
    }
    let steps = node.steps();
    // Code that runs only once mostly reads the input, and people seldom get its order wrong.
    // Moving a statement there therefore gets a higher cost.
    let is_main = |function: Node<'_>| {
        let name = function.field("declarator").or(function.field("name"));
        name.is_some_and(|name| proposals.text(name).starts_with("main"))
    };
    let function = node.around().find(|outer| outer.is(FUNCTIONS));
    let is_repeated = node.is_inside(LOOPS) || function.is_some_and(|it| !is_main(it));
    for index in 0..steps.len() {
        proposals.moves(&steps, index, if is_repeated { 1 } else { 5 });
        proposals.one_case_only(&steps[index..]);
        proposals.at_once(&steps[index..]);
    }
}

fn is_plain_if(step: Node<'_>) -> bool {
    step.is(&["if_statement"]) && step.field("alternative").is_none()
}

impl Proposals<'_> {
    fn moves(&mut self, steps: &[Node<'_>], from: usize, base: u8) {
        let (code, step) = (self.code, steps[from]);
        if step.is(LOOPS) && step.byte_range().len() > 200 || step.is(JUMPS) {
            return;
        }
        for run in [1, 2].into_iter().filter_map(|count| steps.get(from..from + count)) {
            let places = from.saturating_sub(REACH)..steps.len().min(from + run.len() + REACH);
            for to in places.filter(|to| !(from..from + run.len()).contains(to)) {
                let passed =
                    if to < from { &steps[to..from] } else { &steps[from + run.len()..=to] };
                let is_last = to == 0 || to == steps.len() - 1;
                let distance = if is_last { passed.len().min(2) } else { passed.len() };
                let cost = (base + distance.min(6) as u8 / 2 + 2 * (run.len() as u8 - 1)).min(6);
                let declares = run.iter().any(|each| each.is(DECLARATIONS));
                let text = code.lifted(run);
                let splices = if declares && code.dialect.is_compiled() {
                    // The trial program puts each edit in braces, which would hide a declared
                    // variable from later code. So the reordered statements are replaced as one
                    // piece.
                    let (first, second) = if to < from { (run, passed) } else { (passed, run) };
                    if passed.len() > 3 || base > 1 || self.needs(first, second) {
                        continue;
                    }
                    let text = format!("{}\n{}", code.lifted(first), code.lifted(second));
                    vec![Some(code.in_place_of(&[second, first].concat(), &text))]
                } else if to < from && self.needs(run, passed) {
                    continue;
                } else {
                    let arrival = match to < from {
                        true => code.before(steps[to], &text),
                        false => code.after(steps[to], &text),
                    };
                    run.iter().map(|each| Some(code.without(*each))).chain([arrival]).collect()
                };
                let splices = splices.into_iter().collect::<Option<_>>().unwrap_or_default();
                self.propose(cost, Effect::Moves, step, splices);
            }
        }
    }

    /// Whether `steps` use a variable that `others` declare.
    fn needs(&self, steps: &[Node<'_>], others: &[Node<'_>]) -> bool {
        let used =
            steps.iter().flat_map(|step| step.within()).filter_map(|it| self.variables.used(it));
        let declarations = || others.iter().filter(|other| other.is(DECLARATIONS));
        used.into_iter().any(|each| declarations().any(|other| other.holds(each.declaration)))
    }

    /// Proposes to move a statement out of either branch, to before or after the `if`, because it
    /// may be meant to run in every case.
    fn out_of_branch(&mut self, choice: Node<'_>) {
        let code = self.code;
        let other = choice.field("alternative");
        let other =
            other.and_then(|it| if it.is(&["else_clause"]) { it.parts().pop() } else { Some(it) });
        for branch in choice.field("consequence").into_iter().chain(other) {
            let steps = branch.steps();
            for step in steps.iter().filter(|it| !it.is(DECLARATIONS) && !it.is(JUMPS)) {
                if !self.variables.fits(*step, choice.start_byte()) {
                    continue;
                }
                let text = code.lifted(&[*step]);
                for arrival in [code.after(choice, &text), code.before(choice, &text)] {
                    let splices = arrival.map(|arrival| vec![code.without(*step), arrival]);
                    self.propose(3, Effect::Moves, *step, splices.unwrap_or_default());
                }
            }
        }
    }

    /// Proposes to move the statements after an `if` into its body or into a new `else`, because
    /// they may be meant to run in one case only.
    fn one_case_only(&mut self, steps: &[Node<'_>]) {
        let (code, choice) = (self.code, steps[0]);
        if !is_plain_if(choice) || !code.begins_line(choice) {
            return;
        }
        let body = choice.field("consequence").map_or(Vec::new(), Shape::steps);
        let skip = body.last().filter(|last| last.is(&["continue_statement"]));
        if skip.is_none() && body.last().is_some_and(|last| last.is(JUMPS)) {
            return;
        }
        let own = match skip {
            Some(skip) => {
                let splice = code.without(*skip);
                let kept =
                    crate::syntax::change::spliced(&code.text, choice.byte_range(), [&splice]);
                kept.replace(&code.new_line(choice), "\n").replace('\r', "")
            }
            None => code.lifted(&[choice]),
        };
        for count in 1..steps.len().min(if skip.is_some() { 6 } else { 3 }) {
            let (taken, rest) = (&steps[1..=count], &steps[count + 1..]);
            if !self.needs(rest, taken) {
                let text = format!("{own}\n{}", code.nested("else", &code.lifted(taken)));
                let splice = code.in_place_of(&steps[..=count], &text);
                let (cost, at) = skip.map_or((3, taken[0]), |skip| (1, *skip));
                self.propose(cost, Effect::Moves, at, vec![splice]);
            }
        }
        if let (Some(&next), Some(&last)) = (steps.get(1), body.last())
            && !next.is(DECLARATIONS)
            && let Some(arrival) = code.after(last, &code.lifted(&[next]))
        {
            self.propose(3, Effect::Moves, next, vec![code.without(next), arrival]);
        }

        // In consecutive `if`s, each test sees what the `if` before it has changed. Propose to join
        // them with `else`, so that only one of them runs.
        let row = &steps[..steps.iter().take_while(|step| is_plain_if(**step)).count()];
        let joint = if code.dialect == Dialect::Python { "\nel" } else { "\nelse " };
        for row in [row.get(..2), row.get(..).filter(|row| row.len() > 2)].into_iter().flatten() {
            let text = Vec::from_iter(row.iter().map(|step| code.lifted(&[*step]))).join(joint);
            self.propose(1, Effect::Alters, row[1], vec![code.in_place_of(row, &text)]);
        }
    }

    /// For two assignments in a row, proposes to save the value that the first overwrites and to
    /// use it in the second, as in `dx = dy; dy = -dx`.
    fn at_once(&mut self, steps: &[Node<'_>]) {
        let code = self.code;
        let [first, second, ..] = *steps else { return };
        let (Some((_, target, _)), Some((_, _, value))) = (first.assignment(), second.assignment())
        else {
            return;
        };
        let name = self.text(target);
        let reads = value.within().into_iter().filter(|each| code.of_node(*each) == name);
        let reads = Vec::from_iter(reads.map(|each| (each, "before".to_owned())));
        let declaration = match code.dialect {
            Dialect::Python => format!("before = {name}"),
            Dialect::JavaScript => format!("const before = {name};"),
            _ => format!("int before = {name};"),
        };
        if reads.is_empty()
            || code.text.contains("before")
                && self.variables.named("before", first.start_byte()).is_some()
        {
            return;
        }
        let joint = match (code.begins_line(first), code.dialect) {
            (true, _) => code.new_line(first),
            (false, Dialect::Python) => "; ".into(),
            (false, _) => " ".into(),
        };
        let between = &code.text[first.start_byte()..second.start_byte()];
        let text = format!("{declaration}{joint}{between}{}", code.rewritten(second, &reads));
        let mut splice = replacing(first, text);
        splice.range.end = second.end_byte();
        self.propose(1, Effect::Alters, second, vec![splice]);
    }
}
