//! Proposes repairs for the commonest mistake, which is not marking the start cell as part of the
//! snake. Each repair copies a statement with which the program marks other cells.

use tree_sitter::Node;

use super::Proposals;
use crate::syntax::shape::{ARGUMENTS, LISTS, LOOPS, SUBSCRIPTS, Shape};

/// The text of a statement that marks a cell, and the nodes whose variables must be in scope where
/// it is inserted. The first of those nodes is the board.
type Marking<'o> = (String, Vec<Node<'o>>);

pub(super) fn propose(proposals: &mut Proposals<'_>) {
    let (code, variables, makers) = (proposals.code, proposals.variables, proposals.snake_makers());
    for (text, needed) in code
        .markings()
        .into_iter()
        .flat_map(|it| proposals.variants(it, &makers))
        .collect::<Vec<_>>()
    {
        let fits = |at: usize| needed.iter().all(|node| variables.fits(*node, at));
        let board = variables.used(needed[0]).and_then(|board| board.declaration.statement());
        let near = makers.iter().copied().chain(board).filter(|step| fits(step.end_byte()));
        let near = near.map(|step| (2, step, code.after(step, &text)));
        let late = code.game_loop().filter(|game| fits(game.start_byte())).map(|game| {
            let earlier = game.prev_named_sibling().filter(|step| step.is_statement());
            (3, earlier.unwrap_or(game), code.before(game, &text))
        });
        for (cost, beside, splice) in near.chain(late).filter(|(.., splice)| splice.is_some()) {
            proposals.add(cost, beside, splice);
            proposals.repairs("start-cell-unmarked");
        }
    }
    // A statement that is meant to mark the start cell may mark another.
    for step in code.statements().into_iter().filter(|it| !it.is_inside(LOOPS)) {
        let indexes = step.assignment().map_or(Vec::new(), |(_, target, _)| target.indexed().1);
        for start in ["0", "1"].into_iter().filter(|_| indexes.len() == 2) {
            proposals.alter_all(1, indexes.iter().map(|index| (*index, start.to_owned())));
            proposals.repairs("start-cell-unmarked");
        }
    }
}

/// Returns the `board` of `board[r][c]`, `board.add(cell)` or `board(cell)`.
fn board_of(cell: Node<'_>) -> Node<'_> {
    cell.callee().map_or(cell.indexed().0, |(receiver, name)| receiver.unwrap_or(name))
}

impl<'o> Proposals<'o> {
    /// The statements that probably create the snake: they are outside any loop, and they fill a
    /// queue from which the program takes items elsewhere.
    fn snake_makers(&self) -> Vec<Node<'o>> {
        let (code, takings) = (self.code, self.code.takings());
        let is_queue =
            |node: &Node<'_>| takings.iter().any(|it| code.of_node(it.1) == code.of_node(*node));
        let is_filled =
            |node: &Node<'_>| (node.is(ARGUMENTS) || node.is(LISTS)) && !node.parts().is_empty();
        let makes_snake = |step: &Node<'_>| {
            let parts = step.within();
            !step.is_inside(LOOPS)
                && !parts
                    .iter()
                    .any(|it| it.is_block() || takings.iter().any(|(call, _)| call == it))
                && parts.iter().any(is_queue)
                && parts.iter().any(is_filled)
        };
        code.statements().into_iter().filter(makes_snake).collect()
    }

    /// Returns copies of `step`, which marks some cell, rewritten in several ways to mark the start
    /// cell.
    fn variants(&self, step: Node<'o>, makers: &[Node<'o>]) -> Vec<Marking<'o>> {
        let (code, stored) = (self.code, step.assignment());
        let cell = stored.map_or(step.parts()[0], |(_, target, _)| target);
        let needing = |more: Option<Node<'o>>| {
            Vec::from_iter([board_of(cell)].into_iter().chain(stored.map(|it| it.2)).chain(more))
        };
        let with = |old: Node<'o>, new: Node<'o>| {
            (code.rewritten(step, &[(old, code.of_node(new).into())]), needing(Some(new)))
        };
        let mut variants = Vec::new();

        // Write the start cell as (0, 0) and as (1, 1), since programs count from either.
        let is_pair = |it: &Node<'_>| (it.is(LISTS) || it.is(ARGUMENTS)) && it.parts().len() == 2;
        let pair = cell.within().into_iter().rfind(is_pair).map(Shape::parts);
        let indexes = pair.or(cell.is(SUBSCRIPTS).then(|| cell.indexed().1)).unwrap_or_default();
        for start in ["0", "1"].into_iter().filter(|_| !indexes.is_empty()) {
            let parts = Vec::from_iter(indexes.iter().map(|index| (*index, start.to_owned())));
            variants.push((code.rewritten(step, &parts), needing(None)));
        }
        // Use the indexes of other assignments to the same board. They may be the variables for the
        // head or the tail, which begin on the start cell.
        let targets = code.markings().into_iter().filter_map(|it| Some(it.assignment()?.1));
        let is_same =
            |target: &Node<'_>| code.of_node(board_of(*target)) == code.of_node(board_of(cell));
        variants
            .extend(targets.filter(is_same).filter(|_| stored.is_some()).map(|it| with(cell, it)));
        // For a call such as `board.add(cell)`, pass the item that the snake was created with.
        if let (None, &[item]) = (stored, &cell.arguments()[..]) {
            let lists = makers.iter().flat_map(|it| it.within());
            let lists = lists.filter(|it| it.is(ARGUMENTS) || it.is(&["list", "array"]));
            variants.extend(lists.flat_map(Shape::parts).map(|first| with(item, first)));
        }
        variants
    }
}
