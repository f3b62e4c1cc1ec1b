//! A parsed submission.

use std::collections::BTreeSet;
use std::ops::Range;

use serde::Deserialize;
use tree_sitter::{InputEdit, Node, Parser, Tree};

use super::change::{Change, applied};
use super::shape::{CASES, JUMPS, LOOPS, NUMBERS, Shape, TEXTS};

/// A source that is longer or more deeply nested than these limits is not searched. No real
/// solution comes near them, and the time to propose edits grows faster than the code does.
/// Comments cost little, so they count only towards the second limit.
const MOST_CODE_BYTES: usize = 32 << 10;
const MOST_BYTES: usize = 256 << 10;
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
        self.parser().parse(text, None).expect("nothing cancels it")
    }

    pub(super) fn parser(self) -> Parser {
        let grammar = match self {
            Dialect::C => tree_sitter_c::LANGUAGE,
            Dialect::Cpp => tree_sitter_cpp::LANGUAGE,
            Dialect::Java => tree_sitter_java::LANGUAGE,
            Dialect::JavaScript => tree_sitter_javascript::LANGUAGE,
            Dialect::Python => tree_sitter_python::LANGUAGE,
        };
        let mut parser = Parser::new();
        parser.set_language(&grammar.into()).expect("the grammar fits the library");
        parser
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
        let (mut level, mut comments) = (vec![outline.tree.root_node()], 0);
        for _ in 0..MOST_DEPTH {
            for node in &level {
                let extras = Vec::from_iter(node.named_children(&mut node.walk()));
                let extras = extras.iter().filter(|it| it.kind().ends_with("comment"));
                comments += extras.map(|it| it.byte_range().len()).sum::<usize>();
            }
            level = level.into_iter().flat_map(Shape::parts).collect();
        }
        (level.is_empty() && text.len() - comments <= MOST_CODE_BYTES)
            .then_some(())
            .map(|()| outline)
    }

    /// The tree of the text with `change` applied. Only the part that has changed is parsed again.
    pub(super) fn tree_with(&self, change: &Change, parser: &mut Parser) -> Tree {
        let text = applied(&self.text, [change]);
        let ranges = || change.splices.iter().map(|splice| &splice.range);
        let start_byte = ranges().map(|it| it.start).min().unwrap_or(0);
        let old_end_byte = ranges().map(|it| it.end).max().unwrap_or(0);
        let new_end_byte = old_end_byte + text.len() - self.text.len();
        let position = |text: &str, at: usize| {
            let line_start = text[..at].rfind('\n').map_or(0, |end| end + 1);
            tree_sitter::Point::new(text[..at].matches('\n').count(), at - line_start)
        };
        let mut tree = self.tree.clone();
        tree.edit(&InputEdit {
            start_byte,
            old_end_byte,
            new_end_byte,
            start_position: position(&self.text, start_byte),
            old_end_position: position(&self.text, old_end_byte),
            new_end_position: position(&text, new_end_byte),
        });
        parser.parse(text, Some(&tree)).expect("nothing cancels it")
    }

    /// Whether `text`, which is an edited copy, has more statements that stand behind a jump and so
    /// can never run.
    pub fn gains_dead_code(&self, text: &str) -> bool {
        let dead = |code: &Outline| {
            let is_dead = |two: &[Node<'_>]| two[0].is(JUMPS) && !two[1].is(CASES);
            let blocks = code.nodes().into_iter().filter(|node| node.is_block());
            blocks.map(|it| it.steps().windows(2).filter(|two| is_dead(two)).count()).sum::<usize>()
        };
        dead(&Outline::whole(self.dialect, text.into())) > dead(self)
    }

    /// If `change` only alters the condition of an `if`, returns the numbers of the first statements
    /// of its branches.
    pub fn branches_of(&self, change: &Change) -> Vec<usize> {
        let holds_all = |condition: Node<'_>| {
            let (whole, mut splices) = (condition.byte_range(), change.splices.iter());
            splices.all(|it| whole.start <= it.range.start && it.range.end <= whole.end)
        };
        let choices = self.all(&["if_statement", "elif_clause"]).into_iter();
        let choice = choices.filter(|it| it.condition().is_some_and(holds_all));
        let branches = choice.flat_map(|it| [it.field("consequence"), it.field("alternative")]);
        let statements = self.statements();
        let first = |branch: Node<'_>| statements.iter().position(|it| branch.holds(*it));
        branches.flatten().filter_map(first).collect()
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

    /// The whole numbers that are written in the source, each once, the smallest first.
    pub fn numbers(&self) -> Vec<i32> {
        let numbers =
            self.text.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
        BTreeSet::from_iter(numbers).into_iter().collect()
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
