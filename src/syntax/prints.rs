//! The places where a submission writes to its output, and how to silence each.

use tree_sitter::Node;

use super::change::{Change, Effect, Splice};
use super::layout::replacing;
use super::outline::Outline;
use super::shape::{BINARIES, Shape, TEXTS};

const PRINTERS: [&str; 9] =
    ["log", "pprint", "print", "printf", "println", "putchar", "puts", "table", "write"];

pub(crate) struct Print {
    pub silenced: Change,
    /// For a statement that prints text together with a value, a change that prints only the value.
    pub trimmed: Option<Change>,
}

fn change(splice: Splice, effect: Effect, node: Node<'_>) -> Change {
    Change { splices: vec![splice], effect, anchor: node.start_byte(), cost: 2, mistake: None }
}

impl Outline {
    pub fn prints(&self) -> Vec<Print> {
        let print = |step: Node<'_>| Print {
            silenced: change(self.without(step), Effect::Removes, step),
            trimmed: self.trimmed(step.parts()[0]).map(|it| change(it, Effect::Alters, step)),
        };
        let prompt = |call: Node<'_>| {
            let list = call.field("arguments").filter(|list| !list.parts().is_empty())?;
            let silenced = change(replacing(list, "()"), Effect::Alters, call);
            (self.call_name(call) == "input").then_some(Print { silenced, trimmed: None })
        };
        let prompts = self.all(&["call"]).into_iter().filter_map(prompt);
        self.printings().into_iter().map(print).chain(prompts).collect()
    }

    /// The byte offsets of the statements that write to the output.
    pub fn print_places(&self) -> Vec<usize> {
        self.printings().iter().map(Node::start_byte).collect()
    }

    pub(super) fn printings(&self) -> Vec<Node<'_>> {
        let prints = |expression: &Node<'_>| {
            let text = self.of_node(*expression);
            let is_stream = text.trim_start_matches("std::").starts_with("cout");
            (is_stream && expression.is(BINARIES)
                || PRINTERS.contains(&self.call_name(*expression)))
                && !text.contains("stderr")
                && !text.starts_with("System.err")
        };
        let is_print = |step: &Node<'_>| {
            step.is(&["expression_statement"]) && step.parts().first().is_some_and(prints)
        };
        self.statements().into_iter().filter(is_print).collect()
    }

    fn trimmed(&self, print: Node<'_>) -> Option<Splice> {
        let is_words = |node: &Node<'_>| node.is(TEXTS) || node.is(&["template_string"]);
        let inner = print.within();
        let words = *inner.iter().find(|node| is_words(node))?;
        let filled = words.parts().into_iter().rev();
        let mut values = filled.filter(|it| it.is(&["interpolation", "template_substitution"]));
        let next = words.next_named_sibling().or(words.parent()?.next_named_sibling());
        let value = self.of_node(values.next().map(|it| it.parts()[0]).or(next)?);
        Some(match print.field("arguments") {
            Some(list) if self.call_name(print) == "printf" => {
                replacing(list, format!("(\"%d\\n\", {value})"))
            }
            Some(list) => replacing(list, format!("({value})")),
            None => replacing(print, format!("std::cout << {value}")),
        })
    }
}
