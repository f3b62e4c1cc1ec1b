//! A parsed submission.

use std::ops::Range;

use serde::Deserialize;
use tree_sitter::{Node, Parser, Tree};

use super::shape::{LOOPS, NUMBERS, Shape, TEXTS};

/// A source that is longer or more deeply nested than these limits is not searched. No real
/// solution comes near them, and the time to propose edits grows faster than the source does.
const MOST_BYTES: usize = 32 << 10;
const MOST_DEPTH: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Dialect {
    C,
    Cpp,
    Java,
    JavaScript,
    Python,
}

impl Dialect {
    pub fn is_compiled(self) -> bool {
        matches!(self, Dialect::C | Dialect::Cpp | Dialect::Java)
    }

    pub(super) fn parse(self, text: &str) -> Tree {
        let grammar = match self {
            Dialect::C => tree_sitter_c::LANGUAGE,
            Dialect::Cpp => tree_sitter_cpp::LANGUAGE,
            Dialect::Java => tree_sitter_java::LANGUAGE,
            Dialect::JavaScript => tree_sitter_javascript::LANGUAGE,
            Dialect::Python => tree_sitter_python::LANGUAGE,
        };
        let mut parser = Parser::new();
        parser.set_language(&grammar.into()).expect("the grammar fits the library");
        parser.parse(text, None).expect("nothing cancels it")
    }
}

pub(crate) struct Outline {
    pub dialect: Dialect,
    pub text: String,
    pub(super) tree: Tree,
}

impl Outline {
    /// `None` for a text that is too large to search.
    pub fn of(dialect: Dialect, text: &str) -> Option<Outline> {
        let outline = (text.len() <= MOST_BYTES).then(|| Outline::whole(dialect, text.into()))?;
        let mut level = vec![outline.tree.root_node()];
        for _ in 0..MOST_DEPTH {
            level = level.into_iter().flat_map(Shape::parts).collect();
        }
        level.is_empty().then_some(()).map(|()| outline)
    }

    pub(super) fn whole(dialect: Dialect, text: String) -> Outline {
        Outline { dialect, tree: dialect.parse(&text), text }
    }

    pub(super) fn nodes(&self) -> Vec<Node<'_>> {
        self.tree.root_node().within()
    }

    pub(super) fn all(&self, kinds: &[&str]) -> Vec<Node<'_>> {
        self.nodes().into_iter().filter(|node| node.is(kinds)).collect()
    }

    /// All statements, in the order of the text. A statement's number is its index in this list.
    pub(super) fn statements(&self) -> Vec<Node<'_>> {
        self.nodes().into_iter().filter(|node| node.is_statement()).collect()
    }

    pub fn statement_ranges(&self) -> Vec<Range<usize>> {
        self.statements().iter().map(Node::byte_range).collect()
    }

    /// For each loop, the statement numbers of the loop and of the first statement in its body.
    pub fn loops(&self) -> Vec<(usize, usize)> {
        let statements = self.statements();
        let place = |wanted: Node<'_>| statements.iter().position(|each| *each == wanted);
        let pair = |each: Node<'_>| {
            Some((place(each.statement()?)?, place(*each.field("body")?.steps().first()?)?))
        };
        self.all(LOOPS).into_iter().filter_map(pair).collect()
    }

    pub fn line_at(&self, offset: usize) -> usize {
        1 + self.text[..offset].matches('\n').count()
    }

    pub(super) fn of_node(&self, node: Node<'_>) -> &str {
        &self.text[node.byte_range()]
    }

    /// The value of a whole number, with its sign.
    pub(super) fn number(&self, node: Node<'_>) -> Option<i32> {
        let is_signed = node.is(&["unary_expression", "unary_operator"]);
        self.of_node(node).parse().ok().filter(|_| node.is(NUMBERS) || is_signed)
    }

    /// Whether `node` is a literal for a turn's letter: L, D, or the R that people write for D by
    /// mistake. The letter may be followed by `\n`.
    pub(super) fn is_letter(&self, node: Node<'_>) -> bool {
        let text = self.of_node(node).trim_matches(['"', '\'']);
        node.is(TEXTS) && ["L", "D", "R"].contains(&text.trim_end_matches("\\n"))
    }

    pub(super) fn call_name(&self, node: Node<'_>) -> &str {
        node.callee().map_or("", |(_, name)| self.of_node(name))
    }

    /// Returns the text of `outer` with each node in `parts` replaced by its string. `parts` must
    /// be in the order of the text.
    pub(super) fn rewritten(&self, outer: Node<'_>, parts: &[(Node<'_>, String)]) -> String {
        let (mut text, mut from) = (String::new(), outer.start_byte());
        for (node, new) in parts {
            if node.start_byte() >= from {
                text.extend([&self.text[from..node.start_byte()], new]);
                from = node.end_byte();
            }
        }
        text + &self.text[from..outer.end_byte()]
    }
}
