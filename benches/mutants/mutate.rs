//! Mechanical edits of a C source, one per mutant.

use std::collections::HashSet;
use std::ops::Range;

const OPERATORS: &[(&str, &[&str])] = &[
    ("<", &["<=", ">", "!="]),
    ("<=", &["<", "=="]),
    (">", &[">=", "<", "=="]),
    (">=", &[">", "=="]),
    ("==", &["!=", "<=", ">="]),
    ("!=", &["==", "<", ">"]),
    ("+", &["-"]),
    ("-", &["+"]),
    ("*", &["+"]),
    ("%", &["/"]),
    ("+=", &["-=", "="]),
    ("++", &["--"]),
    ("--", &["++"]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("!", &[""]),
    ("break", &["continue"]),
    ("continue", &["break"]),
];

/// A name may be replaced by another in its group, if the style uses both.
const SIBLINGS: &str = "row col, r c, nr nc, dr dc, rs cs, r nr, c nc, head tail, hr hc, tr tc, \
    hr tr, hc tc, hd td, ht tt, hi ti, d td, d h, i j, n k l, apple body, along across, \
    'L' 'D', 'N' 'S', 'E' 'W', 'A' 'S'";

const TYPES: &[&str] = &["int", "char", "short", "const", "static", "typedef", "struct"];

/// One edit of a style.
pub struct Mutant {
    /// The 1-based line on which the edit starts.
    pub line: usize,
    /// The edit, in words.
    pub edit: String,
    /// The whole edited program.
    pub source: String,
}

struct Mutator<'a> {
    source: &'a str,
    spans: Vec<Range<usize>>,
    tokens: Vec<&'a str>,
    found: Vec<Mutant>,
}

fn is_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl<'a> Mutator<'a> {
    fn new(source: &'a str) -> Self {
        const PAIRS: &[&str] = &["<=", ">=", "==", "!=", "+=", "-=", "++", "--", "&&", "||", "->"];
        let (mut spans, mut at) = (Vec::new(), 0);
        while let Some(first) = source[at..].chars().next() {
            let rest = &source[at..];
            let comment = rest.starts_with("//");
            let len = match first {
                _ if comment => rest.find('\n').unwrap_or(rest.len()),
                _ if is_word(first) => rest.find(|c| !is_word(c)).unwrap_or(rest.len()),
                _ if PAIRS.iter().any(|pair| rest.starts_with(pair)) => 2,
                '\'' => 3,
                _ => first.len_utf8(),
            };
            if !comment && !first.is_whitespace() {
                spans.push(at..at + len);
            }
            at += len;
        }
        let tokens = spans.iter().map(|span| &source[span.clone()]).collect();
        Self { source, spans, tokens, found: Vec::new() }
    }

    fn text(&self, tokens: Range<usize>) -> &'a str {
        &self.source[self.spans[tokens.start].start..self.spans[tokens.end - 1].end]
    }

    fn replace(&mut self, tokens: Range<usize>, new: &str) {
        let edit = format!("`{}` -> `{}`", one_line(self.text(tokens.clone())), one_line(new));
        let before = &self.source[..self.spans[tokens.start].start];
        let after = &self.source[self.spans[tokens.end - 1].end..];
        let line = before.matches('\n').count() + 1;
        self.found.push(Mutant { line, edit, source: format!("{before}{new}{after}") });
    }

    /// The index after the token at `at`, or after its partner if it opens a bracket.
    fn skip(&self, mut at: usize) -> usize {
        if !matches!(self.tokens[at], "(" | "[" | "{") {
            return at + 1;
        }
        at += 1;
        while !matches!(self.tokens[at], ")" | "]" | "}") {
            at = self.skip(at);
        }
        at + 1
    }

    /// The indices in a range that are not inside brackets.
    fn outermost(&self, tokens: Range<usize>) -> Vec<usize> {
        let (mut found, mut at) = (Vec::new(), tokens.start);
        while at < tokens.end {
            found.push(at);
            at = self.skip(at);
        }
        found
    }

    fn edit_token(&mut self, at: usize) {
        let token = self.tokens[at];
        for (_, others) in OPERATORS.iter().filter(|(old, _)| *old == token) {
            others.iter().for_each(|new| self.replace(at..at + 1, new));
        }
        if let Ok(value) = token.parse::<i32>() {
            self.replace(at..at + 1, &(value + 1).to_string());
            let less = if value == 0 { "(-1)".to_owned() } else { (value - 1).to_string() };
            self.replace(at..at + 1, &less);
        }
        for group in SIBLINGS.split(", ").filter(|group| group.split(' ').any(|n| n == token)) {
            for new in group.split(' ') {
                if new != token && self.tokens.contains(&new) {
                    self.replace(at..at + 1, new);
                }
            }
        }
    }

    fn edit_condition(&mut self, tokens: Range<usize>) {
        if tokens.is_empty() || self.text(tokens.clone()) == "1" {
            return;
        }
        self.replace(tokens.clone(), "1");
        self.replace(tokens.clone(), "0");
        self.replace(tokens.clone(), &format!("!({})", self.text(tokens.clone())));
        let mut joints = self.outermost(tokens.clone());
        joints.retain(|&at| matches!(self.tokens[at], "&&" | "||"));
        if let Some(&first) = joints.first() {
            self.replace(tokens.start..first + 1, "");
        }
        for (i, &joint) in joints.iter().enumerate() {
            self.replace(joint..joints.get(i + 1).copied().unwrap_or(tokens.end), "");
        }
    }

    /// Deletes and swaps the statements of the block at `open`, and returns its end.
    fn edit_block(&mut self, open: usize) -> usize {
        let (mut at, mut previous) = (open + 1, None);
        while self.tokens[at] != "}" {
            let end = self.edit_statement(at);
            if let Some(start) = previous {
                self.replace(start..end, &[self.text(at..end), self.text(start..at)].join(" "));
            }
            // Moving a declaration changes nothing, or does not compile.
            previous = (!TYPES.contains(&self.tokens[at])).then_some(at);
            at = end;
        }
        at + 1
    }

    /// Edits the statement at `start`, and returns its end.
    fn edit_statement(&mut self, start: usize) -> usize {
        match self.tokens[start] {
            "{" => self.edit_block(start),
            keyword @ ("if" | "while" | "for") => {
                let body = self.skip(start + 1);
                let mut condition = start + 2..body - 1;
                if keyword == "for" {
                    let ends: Vec<_> = condition.filter(|&at| self.tokens[at] == ";").collect();
                    condition = ends[0] + 1..ends[1];
                }
                self.edit_condition(condition);
                let end = self.edit_statement(body);
                if keyword == "if" && self.tokens[end] == "else" {
                    return self.edit_statement(end + 1);
                }
                end
            }
            first => {
                let mut end = start;
                while self.tokens[end] != ";" {
                    end = self.skip(end);
                }
                if !TYPES.contains(&first) {
                    self.replace(start..end + 1, ";");
                }
                end + 1
            }
        }
    }
}

/// Every distinct mutant of a style. Some do not compile.
pub fn mutants(source: &str) -> Vec<Mutant> {
    let mut mutator = Mutator::new(source);
    for at in mutator.outermost(0..mutator.tokens.len()) {
        if mutator.tokens[at] != "{" {
            continue;
        }
        if mutator.tokens[at - 1] == ")" {
            mutator.edit_block(at);
        }
        if mutator.tokens[at - 1] != "struct" {
            (at..mutator.skip(at)).for_each(|token| mutator.edit_token(token));
        }
    }
    let mut seen = HashSet::from([source.to_owned()]);
    mutator.found.retain(|mutant| seen.insert(mutant.source.clone()));
    mutator.found
}

/// The names declared at file scope, which clash when mutants share a translation unit.
pub fn globals(source: &str) -> Vec<&str> {
    let mutator = Mutator::new(source);
    let tokens = &mutator.tokens;
    let declares = |&at: &usize| {
        tokens[at].starts_with(is_word) && matches!(tokens[at + 1], "(" | "[" | ";" | "=")
    };
    mutator.outermost(0..tokens.len()).into_iter().filter(declares).map(|at| tokens[at]).collect()
}
