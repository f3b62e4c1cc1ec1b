//! Inserts and removes statements in a way that keeps the author's indentation and line ends.

use tree_sitter::Node;

use super::change::Splice;
use super::outline::{Dialect, Outline};
use super::shape::Shape;

pub(super) fn replacing(node: Node<'_>, text: impl Into<String>) -> Splice {
    Splice { range: node.byte_range(), text: text.into() }
}

impl Outline {
    fn line_before(&self, node: Node<'_>) -> &str {
        self.text[..node.start_byte()].rsplit('\n').next().unwrap_or_default()
    }

    fn line_after(&self, node: Node<'_>) -> &str {
        self.text[node.end_byte()..].split(['\r', '\n']).next().unwrap_or_default()
    }

    pub(super) fn begins_line(&self, node: Node<'_>) -> bool {
        self.line_before(node).trim().is_empty()
    }

    fn ends_line(&self, node: Node<'_>) -> bool {
        let rest = self.line_after(node).trim();
        rest.is_empty() || rest.starts_with("//") || rest.starts_with('#')
    }

    /// A line end, and the indentation of the line on which `node` begins.
    pub(super) fn new_line(&self, node: Node<'_>) -> String {
        let (line, end) = (self.line_before(node), self.line_end());
        format!("{end}{}", &line[..line.len() - line.trim_start().len()])
    }

    fn line_end(&self) -> &'static str {
        if self.text.contains("\r\n") { "\r\n" } else { "\n" }
    }

    /// Returns the text of `steps` without their outer indentation and with `\n` as the line end,
    /// so that it can be inserted anywhere.
    pub(super) fn lifted(&self, steps: &[Node<'_>]) -> String {
        let lift = |step: &Node<'_>| self.of_node(*step).replace(&self.new_line(*step), "\n");
        Vec::from_iter(steps.iter().map(lift)).join("\n").replace('\r', "")
    }

    /// Gives text from `lifted` the indentation and line ends that it needs in the place of `node`.
    pub(super) fn lowered(&self, text: &str, node: Node<'_>) -> String {
        text.replace('\n', &self.new_line(node))
    }

    /// Builds a compound statement from a `head`, such as `else`, and the body `text`.
    pub(super) fn nested(&self, head: &str, text: &str) -> String {
        let step = if self.text.contains("\n\t") { "\n\t" } else { "\n    " };
        let body = format!("\n{text}").replace('\n', step);
        match self.dialect {
            Dialect::Python => format!("{head}:{body}"),
            _ => format!("{head} {{{body}\n}}"),
        }
    }

    /// Turns an expression into a statement by adding a semicolon, except in Python.
    pub(super) fn ended(&self, expression: &str) -> String {
        format!("{expression}{}", if self.dialect == Dialect::Python { "" } else { ";" })
    }

    /// What goes between `step` and `text` on one line, if they can share one.
    fn joint(&self, step: Node<'_>, text: &str) -> Option<&'static str> {
        match self.dialect {
            Dialect::Python if text.contains(['\n', ':']) => None,
            Dialect::Python => Some("; "),
            Dialect::JavaScript if !self.of_node(step).ends_with([';', '}']) => Some("; "),
            _ => Some(" "),
        }
    }

    pub(super) fn before(&self, step: Node<'_>, text: &str) -> Option<Splice> {
        let (at, text) = (step.start_byte(), self.lowered(text, step));
        if !step.is_listed() {
            return Some(replacing(step, format!("{{ {text} {} }}", self.of_node(step))));
        }
        // A statement that did not parse may be a loop macro such as `rep(i, n)`. Text inserted
        // after it would become the body of that loop.
        if step.prev_named_sibling().is_some_and(|earlier| earlier.has_error()) {
            return None;
        }
        let joint = match self.begins_line(step) {
            true => self.new_line(step),
            false => self.joint(step, &text)?.into(),
        };
        Some(Splice { range: at..at, text: text + &joint })
    }

    pub(super) fn after(&self, step: Node<'_>, text: &str) -> Option<Splice> {
        let text = self.lowered(text, step);
        if !step.is_listed() {
            return Some(replacing(step, format!("{{ {} {text} }}", self.of_node(step))));
        }
        let (at, joint) = match self.begins_line(step) && self.ends_line(step) {
            true => (step.end_byte() + self.line_after(step).len(), self.new_line(step)),
            false => (step.end_byte(), self.joint(step, &text)?.into()),
        };
        Some(Splice { range: at..at, text: joint + &text })
    }

    pub(super) fn without(&self, step: Node<'_>) -> Splice {
        let is_python = self.dialect == Dialect::Python;
        let is_alone = step.parent().is_some_and(|block| block.parts().len() == 1);
        let has_own_lines = self.begins_line(step) && self.line_after(step).trim().is_empty();
        if is_python && (is_alone || !has_own_lines) {
            return replacing(step, "pass");
        }
        if !step.is_listed() {
            return replacing(step, "{}");
        }
        let mut range = step.byte_range();
        let earlier = self.text[..range.start].strip_suffix(&self.new_line(step));
        // The line end before the statement is removed with it, and the one after it stays. Another
        // splice can then still insert a statement after this one.
        range.start = earlier.filter(|_| has_own_lines).map_or(range.start, str::len);
        Splice { range, text: String::new() }
    }

    /// Replaces neighbouring statements with `text`.
    pub(super) fn in_place_of(&self, steps: &[Node<'_>], text: &str) -> Splice {
        let range = steps[0].start_byte()..steps[steps.len() - 1].end_byte();
        Splice { range, text: self.lowered(text, steps[0]) }
    }
}
