//! How a program's names belong together, judged by where they stand and never by their spelling.

use std::collections::{HashMap, HashSet};

use tree_sitter::Node;

use super::outline::Outline;
use super::shape::{ASSIGNMENTS, BINARIES, FIELD_ACCESSES, NUMBERS, Shape};

type Pairs<'o> = HashSet<(&'o str, &'o str)>;

pub(super) struct Relations<'o> {
    partners: Pairs<'o>,
    links: Pairs<'o>,
    /// For each name that is set, whether that happens only once, and to a plain number.
    constants: HashMap<&'o str, bool>,
}

fn is_name(node: &Node<'_>) -> bool {
    node.kind().ends_with("identifier")
}

/// A member may be spelled like a variable, as `second` is in C++.
pub(super) fn is_variable(node: &Node<'_>) -> bool {
    let access = node.parent().filter(|it| it.is(FIELD_ACCESSES));
    is_name(node) && access.and_then(Shape::sides).is_none_or(|(_, member)| member != *node)
}

impl<'o> Relations<'o> {
    pub fn of(code: &'o Outline) -> Relations<'o> {
        let (mut partners, mut links, mut constants) = (Pairs::new(), Pairs::new(), HashMap::new());
        for node in code.nodes() {
            let row = if node.is_whole_subscript() { node.indexed().1 } else { node.parts() };
            // The two sides of `a = b`, `a < b` or `a.b` have different jobs.
            let has_sides = node.is(ASSIGNMENTS)
                || node.is(BINARIES)
                || node.is(FIELD_ACCESSES)
                || node.kind().ends_with("declarator");
            let is_a_row = !has_sides || ["&&", "||", "and", "or"].contains(&node.operator());
            for two in row.windows(2).filter(|_| is_a_row) {
                let (one, other) = (two[0].within(), two[1].within());
                if one.iter().map(Node::kind).eq(other.iter().map(Node::kind)) {
                    let names = one.into_iter().zip(other).filter(|it| is_name(&it.0));
                    partners.extend(names.map(|(a, b)| (code.of_node(a), code.of_node(b))));
                }
            }
            let sets = node.is(ASSIGNMENTS)
                || node.kind().ends_with("declarator")
                || node.is(&["update_expression", "preproc_def", "enumerator"]);
            let parts = node.parts();
            let Some(target) = parts.first().filter(|_| sets) else { continue };
            let value = node.field("right").or(node.field("value"));
            let is_plain = ["=", "#define"].contains(&node.operator())
                && value.is_some_and(|it| it.is(NUMBERS) || it.is(&["preproc_arg"]));
            let sources = value.into_iter().flat_map(Shape::within).filter(is_variable);
            let sources: Vec<_> = sources.map(|it| code.of_node(it)).collect();
            for name in target.within().into_iter().filter(is_variable).map(|it| code.of_node(it)) {
                constants.entry(name).and_modify(|it| *it = false).or_insert(is_plain);
                links.extend(sources.iter().map(|&source| (name, source)));
            }
        }
        Relations { partners, links, constants }
    }

    /// Whether they stand in the same place of two neighbours that look alike, as the two coordinates
    /// do in `a[x][y]`, or in `x += dx[d]; y += dy[d];`.
    pub fn are_partners(&self, one: &str, other: &str) -> bool {
        one != other && holds(&self.partners, one, other)
    }

    /// Whether one is computed from the other somewhere.
    pub fn are_linked(&self, one: &str, other: &str) -> bool {
        holds(&self.links, one, other)
    }

    pub fn is_constant(&self, name: &str) -> bool {
        self.constants.get(name) == Some(&true)
    }
}

fn holds<'o>(pairs: &Pairs<'o>, one: &'o str, other: &'o str) -> bool {
    pairs.contains(&(one, other)) || pairs.contains(&(other, one))
}
