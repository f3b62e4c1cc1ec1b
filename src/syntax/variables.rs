//! The names that a submission declares, so that most edits that could not compile are never made.

use std::collections::HashSet;
use std::ops::Range;

use tree_sitter::Node;

use super::outline::Outline;
use super::shape::{
    ASSIGNMENTS, BINARIES, DECLARATIONS, FIELD_ACCESSES, FUNCTIONS, NUMBERS, SUBSCRIPTS, Shape,
};

const PARAMETERS: &[&str] = &["formal_parameter", "parameter_declaration"];
const PATTERNS: &[&str] =
    &["array_pattern", "formal_parameters", "parameters", "pattern_list", "tuple_pattern"];
/// The kind of a variable that holds a number. Python and JavaScript declare no types, so there
/// every variable that is not used as a collection gets this kind.
const PLAIN: &str = "int";

pub(super) struct Variable<'o> {
    pub name: &'o str,
    /// Its type. One variable is proposed in place of another only if their kinds are equal.
    pub kind: String,
    pub scope: Range<usize>,
    pub declaration: Node<'o>,
}

pub(super) struct Variables<'o> {
    code: &'o Outline,
    pub all: Vec<Variable<'o>>,
}

impl Outline {
    /// The variables that are declared with a number in their value or size, each with the byte
    /// offset of its declaration.
    pub fn presets(&self) -> Vec<(&str, usize)> {
        let has_number = |it: &Variable<'_>| {
            let declarator = it.declaration.around().find(|outer| !outer.is(&["array_declarator"]));
            declarator.is_some_and(|whole| whole.within().iter().any(|part| part.is(NUMBERS)))
        };
        let all = Variables::of(self).all.into_iter().filter(has_number);
        all.map(|it| (it.name, it.declaration.start_byte())).collect()
    }
}

impl<'o> Variables<'o> {
    pub fn of(code: &'o Outline) -> Variables<'o> {
        let names = code.all(&["identifier", "field_identifier"]);
        let is_collection = |name: &str| {
            names.iter().filter(|each| code.of_node(**each) == name).any(|each| {
                let holds_a_list = |outer: &Node<'_>| {
                    let value = outer.field("right").or(outer.field("value"));
                    !outer.is(BINARIES) && value.is_some_and(|it| it.is(&["list", "array"]))
                };
                let outer = each
                    .parent()
                    .filter(|it| it.is(SUBSCRIPTS) || it.is(FIELD_ACCESSES) || holds_a_list(it));
                outer.is_some_and(|outer| outer.parts()[0] == *each)
            })
        };
        let variable = |&node: &Node<'o>| {
            let name = code.of_node(node);
            let (kind, scope) = match code.dialect.is_compiled() {
                true => declared(code, node)?,
                false => (if is_collection(name) { "[]" } else { PLAIN }.into(), assigned(node)?),
            };
            Some(Variable { name, kind, scope, declaration: node })
        };
        Variables { code, all: names.iter().filter_map(variable).collect() }
    }

    /// The variable that `name` means at this byte.
    pub fn named(&self, name: &str, at: usize) -> Option<&Variable<'o>> {
        let visible = self.all.iter().filter(|each| each.name == name && each.scope.contains(&at));
        visible.min_by_key(|each| each.scope.len())
    }

    /// The variable that `node` reads or writes, unless it declares it.
    pub fn used(&self, node: Node<'_>) -> Option<&Variable<'o>> {
        let is_member = ["field", "attribute", "name"].iter().any(|part| node.is_field(part));
        let is_declared = || self.all.iter().any(|each| each.declaration == node);
        let is_use = node.is(&["identifier"]) && !is_member && !is_declared();
        self.named(self.code.of_node(node), node.start_byte()).filter(|_| is_use)
    }

    /// The names of this kind that can be used at this byte, in the order of their declarations.
    pub fn of_kind(&self, kind: &str, at: usize) -> Vec<&'o str> {
        let is_meant = |name: &&str| self.named(name, at).is_some_and(|each| each.kind == kind);
        let mut seen = HashSet::new();
        let names = self.all.iter().map(|each| each.name);
        names.filter(|name| seen.insert(*name)).filter(is_meant).collect()
    }

    pub fn numbers(&self, at: usize) -> Vec<&'o str> {
        self.of_kind(PLAIN, at)
    }

    /// Whether the variables that `node` uses are in scope at byte `at`, so that a copy of it could
    /// compile there. This is always true in Python and JavaScript.
    pub fn fits(&self, node: Node<'_>, at: usize) -> bool {
        let reaches = |each: Node<'_>| {
            self.used(each).is_none_or(|variable| {
                node.holds(variable.declaration) || self.named(variable.name, at).is_some()
            })
        };
        !self.code.dialect.is_compiled() || node.within().into_iter().all(reaches)
    }

    /// Whether `node` seems to be a number, so that adding 1 to it makes sense.
    pub fn is_number(&self, node: Node<'_>) -> bool {
        let kind = |name: Node<'_>| self.used(name).map_or("", |each| &each.kind);
        match node.kind() {
            "identifier" => kind(node) == PLAIN,
            "binary_expression" | "binary_operator" => "+-*/%".contains(node.operator()),
            "parenthesized_expression" => self.is_number(node.bare()),
            _ if node.is(SUBSCRIPTS) && self.code.dialect.is_compiled() => {
                let (base, indexes) = node.indexed();
                let kind = kind(base);
                kind.contains(PLAIN) && kind.matches(['[', '<']).count() == indexes.len()
            }
            _ if node.callee().is_some() => {
                let name = self.code.call_name(node).to_lowercase();
                ["int", "len", "size", "number"].iter().any(|word| name.contains(word))
                    && !["point", "print", "silent"].iter().any(|word| name.contains(word))
            }
            _ if node.is(FIELD_ACCESSES) && self.code.dialect.is_compiled() => {
                let name = node.parts().pop().map_or("", |name| self.code.of_node(name));
                ["first", "second", "length"].contains(&name)
                    || self.all.iter().any(|each| each.name == name && each.kind == PLAIN)
            }
            _ => {
                node.is(FIELD_ACCESSES)
                    || node.is(SUBSCRIPTS)
                    || node.operator() == "+"
                    || self.code.number(node).is_some()
            }
        }
    }
}

/// The type and scope of the variable that `name` declares, in C, C++ or Java.
fn declared(code: &Outline, name: Node<'_>) -> Option<(String, Range<usize>)> {
    let everywhere = name.end_byte()..code.text.len();
    let parent = name.parent()?;
    if name.is_field("name") && parent.is(&["enumerator", "preproc_def"]) {
        let is_number = |value: Node<'_>| code.of_node(value).trim().parse::<i32>().is_ok();
        return match parent.is(&["enumerator"]) {
            true => Some((format!("enum {}", parent.parent()?.start_byte()), everywhere)),
            false => {
                parent.field("value").is_some_and(is_number).then(|| (PLAIN.into(), everywhere))
            }
        };
    }
    let (mut part, mut levels) = (name, 0);
    let owner = loop {
        let outer = part.parent()?;
        let is_named = part.is_field("name") || outer.is(&["structured_binding_declarator"]);
        let is_declarator =
            outer.children_by_field_name("declarator", &mut outer.walk()).any(|it| it == part);
        if !is_named && !is_declarator && !outer.is(&["reference_declarator"]) {
            return None;
        }
        if outer.is(FUNCTIONS) || outer.is(&["function_declarator"]) {
            return None;
        }
        levels += usize::from(outer.is(&["array_declarator", "pointer_declarator"]));
        levels += outer.field("dimensions").map_or(0, |all| code.of_node(all).matches('[').count());
        if outer.field("type").is_some() {
            break outer;
        }
        part = outer;
    };
    let kind = code.of_node(owner.field("type")?).replace(' ', "") + &"[]".repeat(levels);
    let scope = match owner.kind() {
        _ if owner.is(PARAMETERS) => owner.around().find(|it| it.is(FUNCTIONS))?.byte_range(),
        _ if owner.is(DECLARATIONS) => part.end_byte()..owner.parent()?.end_byte(),
        "field_declaration" => owner.parent()?.byte_range(),
        _ => owner.byte_range(),
    };
    Some((kind, scope))
}

/// In Python or JavaScript: if `name` defines a variable here, as the target of an assignment or a
/// parameter does, returns the scope of that variable.
fn assigned(name: Node<'_>) -> Option<Range<usize>> {
    let parent = name.parent()?;
    let is_target = name.is_field("left") && !parent.kind().contains("binary");
    let binds = parent.is(PATTERNS)
        || name.is_field("name") && parent.is(&["variable_declarator"])
        || is_target && (parent.is(&ASSIGNMENTS[..1]) || parent.kind().starts_with("for_"));
    let function = name.around().find(|outer| outer.is(FUNCTIONS));
    binds.then(|| function.map_or(0..usize::MAX, |function| function.byte_range()))
}
