//! Finds the parts of a solution that the edits about the start cell build on.

use tree_sitter::Node;

use super::outline::Outline;
use super::shape::{FUNCTIONS, LOOPS, SUBSCRIPTS, Shape};

/// Beginnings of the names of methods that take an item out of a queue.
const TAKES: [&str; 7] = ["pop", "poll", "shift", "removeFirst", "removeLast", "dequeue", "remove"];

impl Outline {
    /// The calls that take an item out of a queue, each with that queue.
    pub(super) fn takings(&self) -> Vec<(Node<'_>, Node<'_>)> {
        let taking = |call| {
            let name = self.call_name(call);
            let takes_an_end = call.arguments().iter().all(|each| self.number(*each).is_some());
            let takes = takes_an_end && TAKES.iter().any(|start| name.starts_with(start));
            Some((call, call.callee()?.0.filter(|_| takes)?))
        };
        self.nodes().into_iter().filter_map(taking).collect()
    }

    /// The statements that may mark a cell: they store at an index, or add to a set.
    pub(super) fn markings(&self) -> Vec<Node<'_>> {
        let marks = |step: &Node<'_>| match step.assignment() {
            Some((_, target, _)) => target.is(SUBSCRIPTS) || target.callee().is_some(),
            None => step.parts().first().is_some_and(|call| {
                ["add", "insert", "emplace", "set", "put"].contains(&self.call_name(*call))
            }),
        };
        let is_repeated = |step: &Node<'_>| step.is_inside(LOOPS) || step.is_inside(FUNCTIONS);
        self.statements().into_iter().filter(marks).filter(is_repeated).collect()
    }

    /// The loop with the longest text, which is nearly always the one that plays the game.
    pub(super) fn game_loop(&self) -> Option<Node<'_>> {
        self.all(LOOPS).into_iter().max_by_key(|each| each.byte_range().len())?.statement()
    }
}
