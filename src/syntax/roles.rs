//! Finds the parts that every solution has, such as the wall test, by looking for the ways in which
//! people usually write them.

use serde::{Deserialize, Serialize};
use tree_sitter::Node;

use super::outline::Outline;
use super::shape::{
    ASSIGNMENTS, BINARIES, DECLARATIONS, FUNCTIONS, JUMPS, LOOPS, SUBSCRIPTS, Shape,
};

/// Beginnings of the names of methods that take an item out of a queue.
const TAKES: [&str; 7] = ["pop", "poll", "shift", "removeFirst", "removeLast", "dequeue", "remove"];

/// What the languages' libraries call the ways to read and split the input.
const READS: [&str; 13] = [
    "scanf",
    "input",
    "readline",
    "readLine",
    "split",
    "next",
    "nextInt",
    "nextLine",
    "nextToken",
    "parseInt",
    "Number",
    "getline",
    "getchar",
];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "@topic", rename_all = "kebab-case")]
pub(crate) enum Topic {
    Heading,
    Turning,
    Walls,
    Tail,
    Answer,
    LastRun,
    Reading,
}

impl Topic {
    /// The part of a program in which this mistake is usually made, judged by words in its name.
    pub fn of_mistake(name: &str) -> Option<Topic> {
        let topics = [
            (Topic::Heading, &["rows-columns", "starts-heading"][..]),
            (Topic::LastRun, &["final-run", "after-last-turn", "at-last-turn"]),
            (Topic::Reading, &["read-as", "shifted", "sorted-as", "cut-to"]),
            (Topic::Answer, &["answer-", "-one-less", "-one-more"]),
            (Topic::Walls, &["wall-too", "walls-", "before-wall", "negative-index-wraps"]),
            (Topic::Tail, &["tail", "frees", "grows", "segment"]),
            (Topic::Turning, &["left-", "right-", "letter", "a-second", "heading", "absolute"]),
        ];
        let fits = |(_, words): &(Topic, &[&str])| words.iter().any(|word| name.contains(word));
        topics.into_iter().find(fits).map(|(topic, _)| topic)
    }
}

impl Outline {
    /// The byte offsets of the places in the source that deal with `topic`.
    pub fn places(&self, topic: Topic) -> Vec<usize> {
        let nodes = match topic {
            Topic::Heading => self.first_heading().into_iter().collect(),
            Topic::Turning => self.turnings(),
            Topic::Walls => self.wall_tests(),
            Topic::Tail => self.tail_moves(),
            Topic::LastRun => self.last_run(),
            Topic::Reading => self
                .reading_loops()
                .into_iter()
                .flat_map(|it| it.field("body"))
                .filter_map(|it| it.steps().pop())
                .collect(),
            Topic::Answer => self.printings(),
        };
        nodes.iter().map(Node::start_byte).collect()
    }

    /// The loops that only read the input.
    pub(super) fn reading_loops(&self) -> Vec<Node<'_>> {
        let reads = |each: &Node<'_>| {
            let has_choice =
                each.within().iter().any(|it| it.is(JUMPS) || it.is(LOOPS) && it != each);
            let is_read =
                |it: &Node<'_>| READS.contains(&self.call_name(*it)) || self.of_node(*it) == "cin";
            !has_choice && each.within().iter().any(is_read)
        };
        self.all(LOOPS).into_iter().filter(reads).collect()
    }

    /// The statements after the loop over the turns, where a program plays on after its last turn.
    /// Those that test a condition come first.
    fn last_run(&self) -> Vec<Node<'_>> {
        let has_inner = |each: &Node<'_>| each.within().into_iter().skip(1).any(|it| it.is(LOOPS));
        let mut loops = self
            .turnings()
            .into_iter()
            .filter_map(|it| it.around().filter(|it| it.is(LOOPS)).last());
        let turns = loops.next_back().or(self.game_loop().filter(has_inner));
        let later = std::iter::successors(turns, Node::next_named_sibling).skip(1);
        let steps =
            later.flat_map(Shape::within).filter(|it| it.is_statement() && !it.is(DECLARATIONS));
        let mut steps = Vec::from_iter(steps);
        steps.sort_by_key(|step| step.condition().is_none());
        steps
    }

    /// Steps that take from a queue, or change a variable that is named for the tail.
    fn tail_moves(&self) -> Vec<Node<'_>> {
        let is_tail = |step: &Node<'_>| {
            let name = step.assignment().map_or("", |(_, target, _)| self.of_node(target));
            step.is_inside(&["if_statement"])
                && (name.contains("tail") || ["tx", "ty", "tr", "tc"].contains(&name))
        };
        let takings = self.takings().into_iter().map(|(call, _)| call);
        takings.chain(self.statements().into_iter().filter(is_tail)).collect()
    }

    /// The statements that test a turn's letter.
    fn turnings(&self) -> Vec<Node<'_>> {
        let letters = self.nodes().into_iter().filter(|node| self.is_letter(*node));
        letters.filter_map(Shape::statement).collect()
    }

    /// Finds the first variable that the turning code assigns to, which is taken to be the heading.
    /// Returns its first other mention, which usually gives it its starting value.
    fn first_heading(&self) -> Option<Node<'_>> {
        let inner = self.turnings().into_iter().flat_map(Shape::within);
        let targets = inner.filter(|node| node.is(ASSIGNMENTS)).filter_map(|it| it.field("left"));
        let name = targets.flat_map(Shape::within).find(|node| node.is(&["identifier"]))?;
        let mut uses = self.all(&["identifier"]).into_iter();
        uses.find(|each| self.of_node(*each) == self.of_node(name) && *each != name)
    }

    fn wall_tests(&self) -> Vec<Node<'_>> {
        let bounds = |node: Node<'_>| {
            let binaries = node.within().into_iter().filter(|each| each.is(BINARIES));
            let operators = binaries.flat_map(Shape::operators);
            operators.filter(|each| ["<", "<=", ">", ">="].contains(&each.kind())).count()
        };
        self.all(BINARIES).into_iter().filter(|node| bounds(*node) >= 2).collect()
    }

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
