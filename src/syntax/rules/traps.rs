//! Proposes repairs for code that looks right but is not, and for some known mistakes.

use tree_sitter::Node;

use super::Proposals;
use crate::syntax::change::Effect;
use crate::syntax::outline::Dialect::{C, Cpp, Java, JavaScript, Python};
use crate::syntax::shape::{
    ARGUMENTS, BINARIES, FUNCTIONS, LOOPS, NUMBERS, SUBSCRIPTS, Shape, TEXTS,
};

pub(super) fn propose(proposals: &mut Proposals<'_>, node: Node<'_>) {
    if node.is(BINARIES) {
        proposals.identity(node);
    }
    proposals.membership(node);
    proposals.shared_rows(node);
    proposals.characters(node);
    proposals.library_call(node);
    if node.parent().is_none() {
        proposals.joined_keys();
    }
    if node.is(LOOPS) {
        proposals.counted_loop(node);
        proposals.last_run(node);
    }
    if let Some(test) = node.condition() {
        proposals.guard(test);
    }
    let text = proposals.text(node);
    match (proposals.code.dialect, node.kind()) {
        // Without a space before it, `%c` reads the space or line end in front of the letter.
        (C | Cpp, "string_literal") if text.contains("%c") && !text.contains(" %c") => {
            proposals.alter(0, node, text.replace("%c", " %c"));
        }
        (C | Cpp | Java, _) if node.is_field("type") && ["char", "byte"].contains(&text) => {
            proposals.alter(2, node, "int");
        }
        // A tuple never equals a list.
        (Python, "tuple") => {
            let is_listed = node.parent().is_some_and(|it| it.is(&["list"]) || it.is(ARGUMENTS));
            proposals.alter(if is_listed { 1 } else { 3 }, node, format!("[{}]", inside(text)));
        }
        // A count that is left as text is joined to a number, where it should be added.
        (JavaScript, "subscript_expression") if node.is_field("value") => {
            proposals.alter(1, node, format!("Number({text})"))
        }
        (Python, "subscript" | "call")
            if node.is_field("right") && (node.is(SUBSCRIPTS) || text == "input()") =>
        {
            proposals.alter(3, node, format!("int({text})"));
        }
        // The digit 1 looks like the letter l.
        (_, _)
            if text == "1"
                && node.parent().is_some_and(|it| it.is(BINARIES) || it.is(ARGUMENTS)) =>
        {
            let names = proposals.variables.numbers(node.start_byte());
            names
                .into_iter()
                .filter(|it| ["l", "L"].contains(it))
                .for_each(|it| proposals.alter(2, node, it));
        }
        // A result that is worked out and then dropped.
        (Python | JavaScript, "expression_statement") => {
            let own = node.parts().into_iter().filter(|it| {
                it.callee().is_some_and(|(receiver, _)| receiver.is_none())
                    || it.is(&["identifier"])
            });
            for value in
                own.filter(|it| proposals.code.call_name(*it) != "print").collect::<Vec<_>>()
            {
                let (print, own) = (
                    if proposals.code.dialect == Python { "print" } else { "console.log" },
                    proposals.text(value),
                );
                proposals.alter(2, value, format!("{print}({own})"));
                if node.is_inside(FUNCTIONS) {
                    proposals.alter(2, value, format!("return {own}"));
                }
            }
        }
        (Python, "list") if node.parts().len() == 2 => {
            proposals.alter(3, node, format!("({})", inside(text)));
        }
        (Python, "call") => proposals.recursion(node),
        _ => {}
    }
    if let &[argument] = &node.arguments()[..]
        && argument.is(&["identifier"])
        && proposals.variables.is_number(argument)
        && node.callee().is_some_and(|(receiver, _)| receiver.is_none())
    {
        // The X of a turn counts from the start of the game. A program that passes it on as a
        // number of steps has to subtract the current time.
        for clock in proposals.counters(node) {
            proposals.alter(3, argument, format!("{} - {clock}", proposals.text(argument)));
        }
    }
}

/// The text between the first and the last character, which are brackets.
fn inside(text: &str) -> &str {
    text.get(1..text.len().saturating_sub(1)).unwrap_or_default()
}

impl<'o> Proposals<'o> {
    /// Proposes repairs for library functions that do not do what their names suggest.
    fn library_call(&mut self, node: Node<'_>) {
        let receiver = node.callee().and_then(|(receiver, _)| receiver);
        match (self.code.call_name(node), receiver, &node.arguments()[..]) {
            // The turns are in order already, and sorting them as text puts 10 before 8.
            ("sort", Some(all), []) => self.alter(1, node, self.text(all)),
            ("sorted", None, _) => {
                self.alter(1, node, self.text(node).replacen("sorted", "list", 1))
            }
            // Without a count, it removes all that follows too.
            ("splice", _, &[from]) => self.alter(1, from, format!("{}, 1", self.text(from))),
            // One step back from heading 0 is 3, and not 1.
            ("abs", _, &[value]) => self.alter(1, node, format!("({} + 4)", self.text(value))),
            _ => {}
        }
    }

    /// The variables that count up somewhere, and can be read at `node`.
    fn counters(&self, node: Node<'_>) -> Vec<&'o str> {
        let counts = |each: &Node<'_>| ["++", "+="].contains(&each.operator());
        let nodes = self.code.nodes().into_iter().filter(counts);
        let counted =
            Vec::from_iter(nodes.filter_map(|each| Some(self.text(*each.parts().first()?))));
        let mut names = self.variables.numbers(node.start_byte());
        names.retain(|name| counted.contains(name));
        names
    }

    /// Proposes repairs for an `==` or `!=` that compares objects instead of their values, text
    /// with a number, or a letter with text that still has its line end.
    fn identity(&mut self, node: Node<'_>) {
        let Some((left, right)) = node.sides() else { return };
        let not = match node.operator() {
            "==" | "===" => "",
            "!=" | "!==" => "!",
            _ => return,
        };
        let (a, b) = (self.bracketed(left), self.text(right));
        match self.code.dialect {
            Java if right.is(&["string_literal"]) => {
                self.alter(0, node, format!("{not}{a}.equals({b})"))
            }
            Java if !right.is(NUMBERS) && !right.is(TEXTS) && !right.is(&["null_literal"]) => {
                self.alter(3, node, format!("{not}java.util.Objects.equals({a}, {b})"));
            }
            JavaScript if self.code.is_letter(right) => self.alter(2, left, format!("{a}.trim()")),
            JavaScript if !right.is(NUMBERS) && !right.is(TEXTS) => {
                self.alter_all(
                    3,
                    [left, right].map(|it| (it, format!("String({})", self.text(it)))),
                );
            }
            Python if self.code.is_letter(right) => self.alter(2, left, format!("{a}.strip()")),
            Python if !right.is(NUMBERS) && !right.is(TEXTS) => {
                for convert in ["int", "tuple"] {
                    self.alter_all(
                        3,
                        [left, right].map(|it| (it, format!("{convert}({})", self.text(it)))),
                    );
                }
            }
            _ => {}
        }
    }

    /// Proposes to search a collection by value, for a search that misses an equal cell because it
    /// is another object or has another type.
    fn membership(&mut self, node: Node<'_>) {
        if let Some((item, _)) =
            node.sides().filter(|_| node.is(BINARIES) && node.operator().ends_with("in"))
        {
            for convert in ["tuple", "list", "str"] {
                self.alter(3, item, format!("{convert}({})", self.text(item)));
            }
        }
        let (Some((Some(all), name)), &[item]) = (node.callee(), &node.arguments()[..]) else {
            return;
        };
        let (all, item) = (self.text(all), self.text(item));
        match (self.code.dialect, self.text(name)) {
            (JavaScript, name @ ("includes" | "has")) => {
                let all = if name == "has" { format!("[...{all}]") } else { all.into() };
                let same = format!("JSON.stringify(each) === JSON.stringify({item})");
                self.alter(
                    2,
                    node,
                    format!("{all}.some((each) => String(each) === String({item}))"),
                );
                self.alter(3, node, format!("{all}.some((each) => {same})"));
            }
            (Java, "contains") => {
                let mut tests = vec![format!("java.util.Arrays.equals(each, {item})")];
                for [a, b] in self.field_pairs() {
                    tests.push(format!("each.{a} == {item}.{a} && each.{b} == {item}.{b}"));
                }
                for test in tests {
                    self.alter(1, node, format!("{all}.stream().anyMatch(each -> {test})"));
                }
            }
            _ => {}
        }
    }

    /// Proposes a separate list for each row of a board whose rows are all the same list, as in
    /// `[[0] * n] * n`.
    fn shared_rows(&mut self, node: Node<'_>) {
        if let Some((rows, count)) = node.sides().filter(|_| node.operator() == "*")
            && let &[row] = &rows.parts()[..]
            && rows.is(&["list"])
            && row.operator() == "*"
        {
            let (row, count) = (self.text(row), self.text(count.bare()));
            self.alter(0, node, format!("[{row} for _ in range({count})]"));
            self.repairs("board-rows-shared");
        }
        if let (Some((Some(rows), _)), &[row]) = (node.callee(), &node.arguments()[..])
            && self.code.call_name(node) == "fill"
            && row.is(&["array", "call_expression", "new_expression"])
        {
            let (rows, row) = (self.text(rows), self.text(row));
            self.alter(0, node, format!("{rows}.fill().map(() => {row})"));
            self.repairs("board-rows-shared");
        }
    }

    /// Proposes to split a line at its spaces where the program picks out single characters, which
    /// fails once X has two digits.
    fn characters(&mut self, node: Node<'_>) {
        let split = match self.code.dialect {
            Python => ".split()",
            JavaScript | Java => ".split(\" \")",
            C | Cpp => return,
        };
        let pair = node.sides().filter(|(left, _)| left.is(&["array_pattern", "pattern_list"]));
        if let Some((_, line)) = pair.filter(|(_, line)| line.is(&["identifier"])) {
            self.alter(3, line, format!("{}{split}", self.text(line)));
        }
        let (line, index) = match (node.callee(), &node.arguments()[..], node.sides()) {
            (Some((Some(line), name)), &[index], _) if self.text(name) == "charAt" => (line, index),
            (.., Some(sides)) if node.is(SUBSCRIPTS) && self.code.dialect != Java => sides,
            _ => return,
        };
        let words = format!("{}{split}", self.text(line));
        match (self.text(index), self.code.dialect, node.parent()) {
            ("2", Java, _) => self.alter(1, node, format!("{words}[1].charAt(0)")),
            ("2", ..) => self.alter(2, node, format!("{words}[1]")),
            ("0", Java, Some(digit)) if digit.operator() == "-" => {
                self.alter(1, digit, format!("Integer.parseInt({words}[0])"));
            }
            ("0", Python | JavaScript, Some(outer))
                if outer.is(ARGUMENTS) || outer.operator() == "+" =>
            {
                self.alter(4, node, format!("{words}[0]"));
            }
            _ => {}
        }
    }

    /// Proposes a comma in keys that join a row and a column as text, because (1, 11) and (11, 1)
    /// both give "111". One edit changes all such keys, so that they still match each other.
    fn joined_keys(&mut self) {
        let code = self.code;
        let is_text = |node: &Node<'_>| {
            node.is(TEXTS) && code.of_node(*node).len() == 2
                || ["str", "String", "toString", "to_string", "valueOf"]
                    .contains(&code.call_name(*node))
        };
        let separated = |node: Node<'o>| {
            let text = code.of_node(node);
            if node.is(&["interpolation", "template_substitution"]) {
                let next = node.next_named_sibling().filter(|next| next.kind() == node.kind());
                return next.map(|_| (node, format!("{text},")));
            }
            if node.is(TEXTS)
                && text.len() == 2
                && node.prev_named_sibling().is_some()
                && node.parent()?.operator() == "+"
            {
                return Some((node, "\",\"".into()));
            }
            let (left, right) =
                node.sides().filter(|_| node.is(BINARIES) && node.operator() == "+")?;
            let begins_as_text = is_text(&left) && !left.is(TEXTS)
                || left.parts().first().is_some_and(is_text) && left.is(BINARIES);
            (begins_as_text && !right.is(TEXTS))
                .then(|| (right, format!("\",\" + {}", code.of_node(right))))
        };
        self.alter_all(1, code.nodes().into_iter().filter_map(separated));
    }

    /// Proposes repairs for a counting loop that runs in the wrong direction, stops too early, or
    /// starts again from 0 where it should continue from the current time.
    fn counted_loop(&mut self, node: Node<'_>) {
        if let Some(range) = node.field("right").filter(|it| self.code.call_name(*it) == "range") {
            self.alter(3, range, format!("reversed({})", self.text(range)));
            match range.arguments()[..] {
                [end] => {
                    for clock in self.counters(node) {
                        self.alter(2, end, format!("{clock}, {}", self.text(end)));
                    }
                    self.alter(4, end, "10001");
                }
                [_, end] => self.alter(3, end, "10001"),
                _ => {}
            }
        }
        let start = node.field("initializer").or(node.field("init"));
        let start = start.and_then(|it| it.within().into_iter().rfind(|it| it.is(NUMBERS)));
        let step = node.field("update").or(node.field("increment"));
        let (Some(start), Some(test), Some(step)) = (start, node.condition(), step) else { return };
        let Some((index, end)) = test.sides().filter(|_| test.operator().starts_with('<')) else {
            return;
        };
        let (index, first) = (self.text(index), self.text(start));
        let last =
            format!("{}{}", self.text(end), if test.operator() == "<" { " - 1" } else { "" });
        self.alter_all(
            2,
            [(start, last), (test, format!("{index} >= {first}")), (step, format!("{index}--"))],
        );
        for clock in self.counters(node) {
            self.alter(3, start, clock);
        }
    }

    /// For a loop over the turns, proposes an extra turn at second 10001. No game lasts that long,
    /// so the snake keeps moving after the last real turn until it crashes.
    fn last_run(&mut self, node: Node<'_>) {
        let has_inner_loop = node.within().into_iter().filter(|it| it.is(LOOPS)).count() > 1;
        let Some(turns) = node.field("right").filter(|it| has_inner_loop && it.is(&["identifier"]))
        else {
            return;
        };
        let text = self.text(turns);
        match self.code.dialect {
            Python => self.alter(2, turns, format!("[*{text}, (10001, 'D')]")),
            _ => self.alter(2, turns, format!("[...{text}, [10001, 'D']]")),
        }
    }

    /// Proposes to check first that an item exists, for a test that reads the next turn although
    /// none may be left.
    fn guard(&mut self, test: Node<'_>) {
        let dialect = self.code.dialect;
        let mut guards = Vec::new();
        for part in test.within() {
            if let Some((Some(all), name)) = part.callee() {
                let all = self.text(all);
                match (self.text(name), &part.arguments()[..]) {
                    ("front" | "top" | "back", _) => guards.push(format!("!{all}.empty()")),
                    ("get", [index]) => {
                        guards.push(format!("{} < {all}.size()", self.text(*index)))
                    }
                    (name, []) if name.starts_with("peek") || name.starts_with("get") => {
                        guards.push(format!("!{all}.isEmpty()"));
                    }
                    _ => {}
                }
            }
            if !part.is_whole_subscript() {
                continue;
            }
            let (all, indexes) = part.indexed();
            let (all, index) = (self.text(all), self.text(indexes[0]));
            match dialect {
                Python if self.code.number(indexes[0]).is_some() => guards.push(all.into()),
                Python => {
                    guards.extend([format!("{index} < len({all})"), format!("{index} in {all}")])
                }
                JavaScript | Java => guards.push(format!("{index} < {all}.length")),
                C | Cpp => {}
            }
            if dialect.is_compiled() && indexes.len() == 1 && indexes[0].is(&["identifier"]) {
                let is_count = |name: &&str| self.is_a_bound(name);
                let counts = self.variables.numbers(test.start_byte()).into_iter().filter(is_count);
                guards.extend(counts.map(|count| format!("{index} < {count}")));
                let kind = self.variables.named(all, test.start_byte()).map_or("", |it| &it.kind);
                guards.extend(kind.contains('<').then(|| format!("{index} < (int){all}.size()")));
            }
        }
        let and = if dialect == Python { "and" } else { "&&" };
        let is_loose = ["||", "or"].contains(&test.operator());
        let rest = if is_loose { self.bracketed(test) } else { self.text(test).into() };
        for guard in guards {
            self.alter(2, test, format!("{guard} {and} {rest}"));
        }
    }

    /// Whether some loop counts up to this variable.
    fn is_a_bound(&self, name: &str) -> bool {
        let tests = self.code.all(LOOPS).into_iter().filter_map(Shape::condition);
        tests.filter_map(Shape::sides).any(|(_, bound)| self.text(bound) == name)
    }

    /// Proposes to raise Python's recursion limit of 1000, which a program exceeds if it makes one
    /// recursive call for each second.
    fn recursion(&mut self, call: Node<'_>) {
        let code = self.code;
        let function = call.around().find(|outer| outer.is(FUNCTIONS));
        let name = function.and_then(|it| it.field("name")).map(|name| code.of_node(name));
        if let Some(&first) = code.tree.root_node().parts().first()
            && name == Some(code.call_name(call))
        {
            let splice = code.before(first, "import sys\nsys.setrecursionlimit(100000)");
            self.propose(1, Effect::Adds, first, Vec::from_iter(splice));
        }
    }
}
