//! Inserts the probes into a source, and adjusts the source so that it still compiles when it holds
//! edits that can be switched on and off.

use tree_sitter::Node;

use super::wraps::{Wrap, wrap};
use crate::syntax::change::{Splice, spliced};
use crate::syntax::layout::replacing;
use crate::syntax::outline::{Dialect, Outline};
use crate::syntax::shape::{DECLARATIONS, FUNCTIONS, LOOPS, Shape};

impl Outline {
    fn probe(&self, step: Node<'_>, probe: usize) -> Wrap {
        let name = if self.dialect == Dialect::Java { "BaemProbe.hit" } else { "baem_hit" };
        self.preceded(step, format!("{name}({probe})"))
    }

    /// Makes `call` run just before `step`.
    pub(super) fn preceded(&self, step: Node<'_>, call: String) -> Wrap {
        let (opening, closing) = match self.dialect {
            Dialect::Python if self.begins_line(step) => (call + &self.new_line(step), ""),
            Dialect::Python => (call + "; ", ""),
            _ if step.is(DECLARATIONS) && step.is_listed() => (call + "; ", ""),
            // javac refuses unreachable code. With `if (true)` in front of a jump or an endless
            // loop, it takes the code after that to be reachable.
            Dialect::Java if !step.is_inside(&["lambda_expression"]) => {
                (format!("{{ {call}; if (true) "), " }")
            }
            _ => (format!("{{ {call}; "), " }"),
        };
        wrap(step.byte_range(), opening, closing)
    }

    pub(super) fn statement_probes(&self) -> Vec<Wrap> {
        let numbered = (1..).zip(self.statements());
        numbered.map(|(probe, step)| self.probe(step, probe)).collect()
    }

    /// Returns the probes that count steps: one at the start of each loop body and function body.
    pub(super) fn step_probes(&self) -> Vec<Wrap> {
        let repeats = |node: &Node<'_>| node.is(LOOPS) || node.is(FUNCTIONS);
        let bodies = self.nodes().into_iter().filter(repeats).filter_map(|it| it.field("body"));
        let is_braced = |node: &Node<'_>| node.is_block() && self.dialect != Dialect::Python;
        let first = |body: Node<'_>| {
            let is_inner = body.parent().is_some_and(|outer| outer.is(LOOPS));
            let first = if is_inner && is_braced(&body) { Some(body) } else { None };
            let mut parts = body.parts().into_iter().filter(|_| body.is_block());
            let first = first.or_else(|| parts.find(|it| it.is_statement() || is_braced(it)));
            first.or(Some(body).filter(|_| is_inner)).map(|step| self.probe(step, 0))
        };
        bodies.filter_map(first).collect()
    }

    /// Returns the source, changed so that the switches between edits compile and work.
    ///
    /// javac demands that each variable is set before use and that each method returns a value, and
    /// it cannot tell which side of a switch will run. So local variables get a default value, and
    /// methods end in a `throw`. In C, global tables lose their `const`, so that an edited version
    /// can be copied over them.
    pub(super) fn loosened(&self) -> String {
        let mut splices = Vec::new();
        let insert = |at: usize, text: String| Splice { range: at..at, text };
        for node in self.nodes() {
            let modifiers = node.parts().into_iter().filter(|it| it.is(&["modifiers"]));
            let mut words = modifiers.flat_map(Shape::operators);
            let is_unset =
                |it: &Node<'_>| it.is(&["variable_declarator"]) && it.field("value").is_none();
            let unset = Vec::from_iter(node.parts().into_iter().filter(is_unset));
            match (self.dialect, node.kind()) {
                (Dialect::Java, "local_variable_declaration" | "field_declaration")
                    if !unset.is_empty() =>
                {
                    splices
                        .extend(words.find(|it| it.kind() == "final").map(|it| replacing(it, "")));
                    let zero = match node.field("type").map_or("", |it| it.kind()) {
                        "integral_type" | "floating_point_type" => "0",
                        "boolean_type" => "false",
                        _ => "null",
                    };
                    for each in unset.into_iter().filter(|_| node.is(DECLARATIONS)) {
                        let value = if each.field("dimensions").is_some() { "null" } else { zero };
                        splices.push(insert(each.end_byte(), format!(" = {value}")));
                    }
                }
                (Dialect::Java, "method_declaration") => {
                    let returns = node.field("type").is_some_and(|it| it.kind() != "void_type");
                    if let Some(body) = node.field("body").filter(|_| returns) {
                        splices.push(insert(body.start_byte(), "{ if (true) ".into()));
                        splices.push(insert(body.end_byte(), " throw new Error(); }".into()));
                    }
                }
                (Dialect::C, "type_qualifier") if node.parent().is_some_and(is_global_table) => {
                    splices.push(replacing(node, ""));
                }
                _ => {}
            }
        }
        spliced(&self.text, 0..self.text.len(), &splices)
    }
}

fn is_global_table(declaration: Node<'_>) -> bool {
    declaration.is(DECLARATIONS)
        && !declaration.is_inside(FUNCTIONS)
        && declaration.within().into_iter().any(|it| it.is(&["initializer_list"]))
}
