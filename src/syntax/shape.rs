//! Questions about a syntax node that work in the same way for all five languages.

use tree_sitter::Node;

const BLOCKS: &[&str] = &[
    "block",
    "case_statement",
    "compound_statement",
    "constructor_body",
    "module",
    "program",
    "statement_block",
    "switch_block_statement_group",
    "switch_case",
    "switch_default",
];
pub(super) const LOOPS: &[&str] = &[
    "do_statement",
    "enhanced_for_statement",
    "for_in_statement",
    "for_range_loop",
    "for_statement",
    "while_statement",
];
pub(super) const FUNCTIONS: &[&str] = &[
    "arrow_function",
    "constructor_declaration",
    "function_declaration",
    "function_definition",
    "function_expression",
    "lambda_expression",
    "method_declaration",
    "method_definition",
];
/// The kinds of node that declare a variable. Such a statement cannot be put in braces of its own,
/// because that would end the variable's scope.
pub(super) const DECLARATIONS: &[&str] =
    &["declaration", "lexical_declaration", "local_variable_declaration", "variable_declaration"];
pub(super) const CASES: &[&str] =
    &["case_statement", "switch_block_statement_group", "switch_case"];
pub(super) const JUMPS: &[&str] = &["break_statement", "continue_statement", "return_statement"];
pub(super) const CALLS: &[&str] = &["call", "call_expression", "method_invocation"];
pub(super) const FIELD_ACCESSES: &[&str] =
    &["attribute", "field_access", "field_expression", "member_expression"];
pub(super) const SUBSCRIPTS: &[&str] = &["array_access", "subscript", "subscript_expression"];
pub(super) const BINARIES: &[&str] =
    &["binary_expression", "binary_operator", "boolean_operator", "comparison_operator"];
pub(super) const ASSIGNMENTS: &[&str] = &[
    "assignment",
    "assignment_expression",
    "augmented_assignment",
    "augmented_assignment_expression",
];
pub(super) const NUMBERS: &[&str] =
    &["decimal_integer_literal", "integer", "number", "number_literal"];
pub(super) const TEXTS: &[&str] =
    &["char_literal", "character_literal", "string", "string_literal"];
pub(super) const BRACED_LISTS: &[&str] = &["array_initializer", "initializer_list"];
pub(super) const LISTS: &[&str] =
    &["array", "array_initializer", "expression_list", "initializer_list", "list", "tuple"];
pub(super) const ARGUMENTS: &[&str] = &["argument_list", "arguments"];
pub(super) const TERNARIES: &[&str] = &["conditional_expression", "ternary_expression"];

pub(super) trait Shape<'t>: Copy {
    fn node(self) -> Node<'t>;

    fn is(self, kinds: &[&str]) -> bool {
        self.node().is_named() && kinds.contains(&self.node().kind())
    }

    fn field(self, name: &str) -> Option<Node<'t>> {
        self.node().child_by_field_name(name)
    }

    /// Its children, less punctuation and comments.
    fn parts(self) -> Vec<Node<'t>> {
        let node = self.node();
        node.named_children(&mut node.walk()).filter(|part| !part.is_extra()).collect()
    }

    /// The node and all below it, in the order of the text.
    fn within(self) -> Vec<Node<'t>> {
        let (mut found, mut waiting) = (Vec::new(), vec![self.node()]);
        while let Some(node) = waiting.pop() {
            found.push(node);
            waiting.extend(node.parts().into_iter().rev());
        }
        found
    }

    /// The nodes around it, the innermost first.
    fn around(self) -> impl Iterator<Item = Node<'t>> {
        std::iter::successors(self.node().parent(), Node::parent)
    }

    fn is_inside(self, kinds: &[&str]) -> bool {
        self.around().any(|outer| outer.is(kinds))
    }

    fn holds(self, inner: Node<'_>) -> bool {
        let node = self.node();
        node.start_byte() <= inner.start_byte() && inner.end_byte() <= node.end_byte()
    }

    fn is_field(self, name: &str) -> bool {
        self.node().parent().and_then(|parent| parent.field(name)) == Some(self.node())
    }

    fn is_block(self) -> bool {
        self.is(BLOCKS)
    }

    /// Whether it stands directly in a block, so that another statement can be put beside it
    /// without adding braces.
    fn is_listed(self) -> bool {
        self.node().parent().is_some_and(Shape::is_block)
    }

    /// Whether it is a statement that runs, either in a block or as the body of an `if` or a loop
    /// that has no braces.
    fn is_statement(self) -> bool {
        let (node, kind) = (self.node(), self.node().kind());
        let Some(parent) = node.parent() else { return false };
        let is_step = kind.ends_with("_statement") && !node.is_block()
            || node.is(&["for_range_loop", "switch_expression"])
            || node.is(DECLARATIONS);
        let is_body = ["body", "consequence", "alternative"].iter().any(|name| node.is_field(name));
        // The parser takes a macro such as `rep(i, n)` for a statement that lacks its semicolon. It
        // does not count as a statement here.
        let is_whole = !node.children(&mut node.walk()).any(|child| child.is_missing());
        is_step
            && is_whole
            && !["import", "future", "global", "nonlocal"].iter().any(|word| kind.starts_with(word))
            && (parent.is_block() || is_body || parent.is(&["else_clause"]))
    }

    /// The statement that it is, or is a part of.
    fn statement(self) -> Option<Node<'t>> {
        [self.node()].into_iter().chain(self.around()).find(|outer| outer.is_statement())
    }

    /// The statements of a block. For a body without braces, this is its single statement.
    fn steps(self) -> Vec<Node<'t>> {
        let parts = if self.is_block() { self.parts() } else { vec![self.node()] };
        parts.into_iter().filter(|part| part.is_statement()).collect()
    }

    /// Without the brackets around it.
    fn bare(self) -> Node<'t> {
        let wrappers = ["condition_clause", "parenthesized_expression", "subscript_argument_list"];
        match self.parts()[..] {
            [inner] if self.is(&wrappers) => inner.bare(),
            _ => self.node(),
        }
    }

    /// What an `if` or a loop tests.
    fn condition(self) -> Option<Node<'t>> {
        let tests = self.is(LOOPS) || self.is(&["if_statement", "elif_clause"]);
        let condition = self.field("condition").filter(|_| tests)?.bare();
        (!condition.is(&["empty_statement", "condition_clause"])).then_some(condition)
    }

    /// The two parts of a node that has exactly two, such as an assignment, a subscript, a member
    /// access or a binary operation.
    fn sides(self) -> Option<(Node<'t>, Node<'t>)> {
        match self.parts()[..] {
            [left, right] if self.is(SUBSCRIPTS) => Some((left, right.bare())),
            [left, right] => Some((left, right)),
            _ => None,
        }
    }

    /// The tokens between its parts, such as `<=`.
    fn operators(self) -> Vec<Node<'t>> {
        let node = self.node();
        node.children(&mut node.walk()).filter(|child| !child.is_named()).collect()
    }

    fn operator(self) -> &'t str {
        self.operators().first().map_or("", |operator| operator.kind())
    }

    /// For a call `a.f(x)`, returns `a` and `f`. A plain call `f(x)` has no `a`.
    fn callee(self) -> Option<(Option<Node<'t>>, Node<'t>)> {
        if self.is(&["method_invocation"]) {
            return Some((self.field("object"), self.field("name")?));
        }
        let function = self.field("function").filter(|_| self.is(CALLS))?;
        match function.sides().filter(|_| function.is(FIELD_ACCESSES)) {
            Some((receiver, name)) => Some((Some(receiver), name)),
            None => Some((None, function)),
        }
    }

    fn arguments(self) -> Vec<Node<'t>> {
        self.field("arguments").filter(|list| list.is(ARGUMENTS)).map_or(Vec::new(), Shape::parts)
    }

    /// `board` and `[r, c]`, for `board[r][c]`.
    fn indexed(self) -> (Node<'t>, Vec<Node<'t>>) {
        let (mut base, mut indexes) = (self.node(), Vec::new());
        while let Some((inner, index)) = base.sides().filter(|_| base.is(SUBSCRIPTS)) {
            indexes.insert(0, index);
            base = inner;
        }
        (base, indexes)
    }

    /// Whether it is a whole chain such as `a[i][j]`, and not its `a[i]`.
    fn is_whole_subscript(self) -> bool {
        let is_base = |outer: Node<'t>| outer.is(SUBSCRIPTS) && outer.parts()[0] == self.node();
        self.is(SUBSCRIPTS) && self.sides().is_some() && !self.node().parent().is_some_and(is_base)
    }

    /// If the statement is an assignment, returns that assignment, its target and its value.
    fn assignment(self) -> Option<(Node<'t>, Node<'t>, Node<'t>)> {
        let inner = *self.parts().first().filter(|_| self.is(&["expression_statement"]))?;
        let (target, value) = inner.sides().filter(|_| inner.is(ASSIGNMENTS))?;
        Some((inner, target, value))
    }
}

impl<'t> Shape<'t> for Node<'t> {
    fn node(self) -> Node<'t> {
        self
    }
}
