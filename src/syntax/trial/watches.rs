//! Makes a trial program record what it does: the statements that it runs, the outcome of each
//! test, and every value that it writes to a variable, a field, an array or a container.
//!
//! A watch is one place that is recorded. Each time that the program passes it, the program adds a
//! line to [`super::RECORD_FILE`]: the number of the watch, and then the whole numbers that the value
//! is made of. Statement `n` is watch `n`.

use std::ops::Range;

use tree_sitter::Node;

use super::wraps::{Wrap, wrap};
use crate::syntax::outline::{Dialect, Outline};
use crate::syntax::shape::{
    ASSIGNMENTS, CALLS, DECLARATIONS, FIELD_ACCESSES, FUNCTIONS, LISTS, LOOPS, SUBSCRIPTS, Shape,
};

/// Beginnings of the names of methods that change their container.
const CHANGERS: [&str; 19] = [
    "add", "append", "clear", "delete", "discard", "emplace", "erase", "extend", "insert", "offer",
    "poll", "pop", "push", "put", "remove", "set", "shift", "splice", "unshift",
];
/// The kinds of node that list several names to be set at once.
const PATTERNS: &[&str] = &[
    "array_pattern",
    "expression_list",
    "formal_parameters",
    "list_pattern",
    "object_pattern",
    "parameter_list",
    "parameters",
    "pattern_list",
    "reference_declarator",
    "structured_binding_declarator",
    "tuple_pattern",
];
const NAMES: &[&str] = &[
    "field_identifier",
    "identifier",
    "property_identifier",
    "shorthand_property_identifier",
    "shorthand_property_identifier_pattern",
];

#[derive(Clone, PartialEq)]
pub(crate) enum Watched {
    Statement,
    Test,
    /// An index of an element that is about to be written.
    Index,
    /// A variable or a field. `plus` has to be added to what is recorded, because `x++` gives the
    /// value that `x` had before.
    Value {
        plus: i64,
    },
    /// A container, after a method has changed it.
    Contents,
    /// An element of an array. `indexes` are the watches of its indexes.
    Element {
        indexes: Vec<usize>,
        plus: i64,
    },
}

pub(crate) struct Watch {
    pub kind: Watched,
    /// The bytes of the code. For a test, this is the whole `if` or loop.
    pub range: Range<usize>,
    /// What is written, as the source spells it, such as `self.head.row`.
    pub path: String,
    /// The last name in the path. For a `return`, it is the name of the function.
    pub name: String,
    /// The name of the function that it is in, if that has one.
    pub function: String,
    /// The names that the code mentions. For an `if`, a `switch` or a loop, only its head counts.
    /// For a parameter, they are the names in its arguments.
    pub mentions: Vec<String>,
    pub is_loop: bool,
}

impl Watch {
    pub fn writes(&self) -> bool {
        matches!(self.kind, Watched::Value { .. } | Watched::Contents | Watched::Element { .. })
    }
}

/// The watches of a source, and the code that records them, each piece with its watch's number.
pub(super) struct Watches<'o> {
    code: &'o Outline,
    pub all: Vec<Watch>,
    /// These stand before a statement, and so have to be outside its probe.
    pub outer: Vec<(usize, Wrap)>,
    pub inner: Vec<(usize, Wrap)>,
}

impl<'o> Watches<'o> {
    pub fn of(code: &'o Outline) -> Watches<'o> {
        let (all, outer, inner) = Default::default();
        let mut watches = Watches { code, all, outer, inner };
        for statement in code.statements() {
            watches.add(Watched::Statement, statement, None);
        }
        for node in code.nodes() {
            watches.test(node);
            watches.arrivals(node);
            watches.results(node);
            watches.assignment(node);
        }
        watches
    }

    fn add(&mut self, kind: Watched, node: Node<'_>, target: Option<Node<'_>>) -> usize {
        let has_body = node.field("body").or(node.field("consequence")).is_some();
        let head = ["condition", "value", "right", "subject"].iter().find_map(|it| node.field(it));
        let read = if has_body { head } else { Some(node) };
        let function = node.around().find(|it| it.is(FUNCTIONS));
        let function = function.and_then(|it| self.function_name(it)).unwrap_or_default();
        let name = match node.kind() {
            "return_statement" => Some(function.clone()),
            _ => target.and_then(|it| self.names(it).pop()),
        };
        self.all.push(Watch {
            kind,
            range: node.byte_range(),
            path: target.map_or("", |it| self.code.of_node(it)).into(),
            name: name.unwrap_or_default(),
            function,
            mentions: read.map(|it| self.names(it)).unwrap_or_default(),
            is_loop: node.is(LOOPS),
        });
        self.all.len() - 1
    }

    /// A function without a name of its own has that of the variable which holds it.
    fn function_name(&self, function: Node<'_>) -> Option<String> {
        let named = |node: Node<'_>| {
            self.names(node.field("name").or(node.field("declarator"))?).into_iter().next()
        };
        named(function).or_else(|| named(function.parent()?))
    }

    /// The names in the values that a loop goes through, or that calls pass as the `nth` argument.
    fn supplied(&self, receiver: Node<'_>, nth: usize) -> Vec<String> {
        let values: Vec<Node<'_>> =
            match self.function_name(receiver).filter(|_| receiver.is(FUNCTIONS)) {
                Some(name) => {
                    let calls = self.code.all(CALLS).into_iter();
                    let own = calls.filter(|it| self.code.call_name(*it) == name);
                    own.filter_map(|it| it.arguments().get(nth).copied()).collect()
                }
                None => receiver.field("right").or(receiver.field("value")).into_iter().collect(),
            };
        values.into_iter().flat_map(|it| self.names(it)).collect()
    }

    fn names(&self, node: Node<'_>) -> Vec<String> {
        let names = node.within().into_iter().filter(|it| it.is(NAMES));
        names.map(|it| self.code.of_node(it).to_owned()).filter(|it| it != "self").collect()
    }

    /// The beginning of a call of the probe's `function`, which records a value and returns it.
    fn call(&self, function: &str, watch: usize) -> String {
        let owner = if self.code.dialect == Dialect::Java { "BaemProbe." } else { "baem_" };
        format!("{owner}{function}({watch}, ")
    }

    /// Records the value of `expression` where it stands.
    fn in_place(&mut self, watch: usize, expression: Node<'_>) {
        let opening = format!("{}(", self.call("see", watch));
        self.inner.push((watch, wrap(expression.byte_range(), opening, "))")));
    }

    /// Whether code may run at `node`. In C and C++, what stands outside a function is a constant.
    fn can_run(&self, node: Node<'_>) -> bool {
        !self.code.dialect.is_compiled() || node.statement().is_some()
    }

    fn test(&mut self, node: Node<'_>) {
        let is_fixed =
            |it: &Node<'_>| it.is(&["true", "declaration"]) || self.code.number(*it).is_some();
        if let Some(condition) = node.condition().filter(|it| !is_fixed(it)) {
            let truth = match self.code.dialect {
                Dialect::Java => "",
                Dialect::Python => "not not ",
                _ => "!!",
            };
            let watch = self.add(Watched::Test, node, None);
            let opening = format!("{}{truth}(", self.call("test", watch));
            self.inner.push((watch, wrap(condition.byte_range(), opening, "))")));
        }
    }

    /// Records the parameters of a function, or the variables of a loop over a collection, before
    /// the first statement of its body.
    fn arrivals(&mut self, node: Node<'_>) {
        let head = match node.is(FUNCTIONS) {
            true => {
                let inner = node.field("declarator").into_iter().flat_map(Shape::within);
                [node].into_iter().chain(inner).find_map(|it| it.field("parameters"))
            }
            false if node.is(LOOPS) => {
                ["left", "declarator", "name"].iter().find_map(|it| node.field(it))
            }
            false => None,
        };
        let first = node.field("body").and_then(|body| body.steps().first().copied());
        let (Some(head), Some(first)) = (head, first) else { return };
        let is_variable = |it: &Node<'_>| it.is(NAMES) && self.code.of_node(*it) != "self";
        let names: Vec<_> = self.targets(head).into_iter().filter(is_variable).collect();
        for (nth, name) in names.into_iter().enumerate() {
            let watch = self.add(Watched::Value { plus: 0 }, name, Some(name));
            self.all[watch].mentions = self.supplied(node, nth);
            let call = format!("{}{})", self.call("see", watch), self.code.of_node(name));
            self.outer.push((watch, self.code.preceded(first, call)));
        }
    }

    /// The variables, fields and elements that a declarator or the left side of an assignment sets.
    fn targets<'n>(&self, node: Node<'n>) -> Vec<Node<'n>> {
        let inner = match node.kind() {
            _ if node.is(NAMES) || node.is(FIELD_ACCESSES) || node.is(SUBSCRIPTS) => {
                return vec![node];
            }
            _ if node.is(PATTERNS) => node.parts(),
            _ if node.is(CALLS) && self.code.call_name(node).ends_with("tie") => node.arguments(),
            "array_declarator" | "function_declarator" => Vec::new(),
            "typed_parameter" => node.parts()[..1].into(),
            "pair_pattern" => Vec::from_iter(node.field("value")),
            _ => {
                Vec::from_iter(["declarator", "name", "left"].iter().find_map(|it| node.field(it)))
            }
        };
        inner.into_iter().flat_map(|it| self.targets(it)).collect()
    }

    /// Records, after a simple statement, what it has declared or changed and could not be recorded
    /// in place. The variable is simply read again, so it must have no call in it.
    fn results(&mut self, statement: Node<'_>) {
        let is_simple = statement.is(DECLARATIONS)
            || statement.is(&["expression_statement", "delete_statement"]);
        if !is_simple || !statement.is_statement() {
            return;
        }
        let (code, mut waiting) = (self.code, vec![statement]);
        let is_python = code.dialect == Dialect::Python;
        while let Some(node) = waiting.pop() {
            let has_own_names = node.is(FUNCTIONS)
                || node.is(&["lambda", "generator_expression", "class_body"])
                || node.kind().ends_with("comprehension");
            waiting.extend(node.parts().into_iter().rev().filter(|_| !has_own_names));
            let is_set = node.kind().ends_with("declarator") && node.field("value").is_some();
            let left = node
                .field("left")
                .filter(|_| node.is(ASSIGNMENTS) && node.field("right").is_some());
            let left = left.filter(|it| is_python || self.targets(*it) != [*it]);
            let set = left.or(is_set.then_some(node)).map_or(Vec::new(), |it| self.targets(it));
            let changes = CHANGERS.iter().any(|it| code.call_name(node).starts_with(it));
            let changed = match node.kind() {
                "delete_statement" => node.parts().first().map(|it| it.indexed().0),
                _ => {
                    node.callee().and_then(|it| it.0).filter(|it| changes && self.is_container(*it))
                }
            };
            for (target, is_changed) in
                set.into_iter().map(|it| (it, false)).chain(changed.map(|it| (it, true)))
            {
                let has_effect =
                    |it: &Node<'_>| it.is(CALLS) || it.is(&["update_expression", "slice"]);
                if !target.within().iter().any(has_effect) {
                    let watch = match is_changed {
                        true => self.add(Watched::Contents, statement, Some(target)),
                        false => self.written(statement, target, 0),
                    };
                    // In `a, b = x, y`, only `x` goes into `a`.
                    if let Some(value) = node.field("right").or(node.field("value"))
                        && target.is(NAMES)
                        && !is_changed
                    {
                        let siblings =
                            target.parent().filter(|it| it.is(PATTERNS)).map(Shape::parts);
                        let siblings = siblings
                            .filter(|it| value.is(LISTS) && it.len() == value.parts().len());
                        let nth = siblings.and_then(|all| all.iter().position(|it| *it == target));
                        self.all[watch].mentions =
                            self.names(nth.map_or(value, |nth| value.parts()[nth]));
                    }
                    let (call, end) = (self.call("see", watch), code.ended(""));
                    let closing = format!("; {call}{}){end}", code.of_node(target));
                    // Of wraps around one range, the earlier one closes later. These have to close
                    // in the order in which they are found.
                    let range = statement.byte_range();
                    let earlier = self.inner.iter().position(|it| it.1.range == range);
                    let place = earlier.unwrap_or(self.inner.len());
                    self.inner.insert(place, (watch, wrap(range, "", closing)));
                }
            }
        }
    }

    /// Whether the receiver of a call is a variable or a field, and not a class such as `Arrays`.
    fn is_container(&self, receiver: Node<'_>) -> bool {
        let text = self.code.of_node(receiver);
        let is_class = self.code.dialect == Dialect::Java
            && text.starts_with(char::is_uppercase)
            && text.contains(char::is_lowercase);
        (receiver.is(NAMES) || receiver.is(FIELD_ACCESSES)) && !is_class
    }

    /// Records an assignment or an increment in place, in the languages in which it is an expression.
    fn assignment(&mut self, node: Node<'_>) {
        let is_update = node.is(&["update_expression"]);
        let target = node.parts().first().copied().filter(|_| is_update || node.is(ASSIGNMENTS));
        let Some(target) = target.filter(|it| self.targets(*it) == [*it]) else { return };
        if self.code.dialect != Dialect::Python && self.can_run(node) {
            let is_postfix = is_update && target.start_byte() == node.start_byte();
            let plus = i64::from(is_postfix) * if node.operator() == "++" { 1 } else { -1 };
            let watch = self.written(node, target, plus);
            self.in_place(watch, node);
        }
    }

    /// Adds the watch for a write to `target`, and those for its indexes.
    fn written(&mut self, node: Node<'_>, target: Node<'_>, plus: i64) -> usize {
        let (base, indexes) = target.indexed();
        if indexes.is_empty() {
            return self.add(Watched::Value { plus }, node, Some(target));
        }
        let mut index = |index: Node<'_>| {
            let watch = self.add(Watched::Index, index, None);
            // A list in braces has no type of its own, so it cannot be passed on.
            if !index.is(&["initializer_list"]) {
                self.in_place(watch, index);
            }
            watch
        };
        let indexes = indexes.into_iter().map(&mut index).collect();
        self.add(Watched::Element { indexes, plus }, node, Some(base))
    }
}
