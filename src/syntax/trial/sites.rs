//! Builds many edits into one program, because compiling once for each edit would be too slow.
//!
//! A site is a statement, a condition, an initial value or a gap between statements. The program
//! holds the original code of each site and all its edited versions, and the order that it reads at
//! the start says which of them runs.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;

use regex::Regex;
use tree_sitter::Node;

use super::watches::{Watch, Watches};
use super::wraps::{Wrap, wrap, wrapped};
use super::{Forcing, Report};
use crate::common::memo::Memo;
use crate::syntax::change::{Change, Splice, applied, spliced};
use crate::syntax::outline::{Dialect, Outline};
use crate::syntax::shape::{BRACED_LISTS, DECLARATIONS, FUNCTIONS, LOOPS, Shape};

/// The limit on the total size of all edited versions. It is needed because a Java method can have
/// at most 64 KiB of bytecode.
const MOST_BYTES: usize = 56 << 10;
/// A version longer than this is usually a copy of a whole block. It takes so much room that it is
/// left out if its change is an unlikely one.
const LONG_BYTES: usize = 250;
/// Each version stands between these two comment lines, so that the line number in a compiler error
/// shows which version caused it.
const BEGINS: &str = "//baem-begins ";
const ENDS: &str = "//baem-ends";

#[derive(Clone, PartialEq)]
enum Form {
    Statement,
    Condition,
    /// An initial value. The string is a cast that gives all versions the same type, or is empty.
    Value(String),
    /// The initial value of a global variable in C, which has to be a constant and so cannot hold a
    /// switch. Code that runs before `main` copies the chosen version over the variable. The fields
    /// are the variable's name and the byte offset at which that code is inserted.
    Global(String, usize),
}

struct Site {
    range: Range<usize>,
    form: Form,
    versions: Vec<String>,
}

/// A site's number, and a version's number within it, from 1.
type Choice = (usize, usize);

pub(crate) struct Switchboard<'o> {
    code: &'o Outline,
    sites: Vec<Site>,
    /// For each change, what switches it on, as [`Switchboard::wire`] gives it.
    choices: Vec<Option<Option<Vec<Choice>>>>,
    refused: BTreeSet<Choice>,
    watches: Watches<'o>,
    /// The watches that did not compile.
    unwatched: BTreeSet<usize>,
    /// The edited texts of an interpreted program, which are needed again for each game.
    texts: Memo<Arc<str>>,
}

impl<'o> Switchboard<'o> {
    pub fn new(code: &'o Outline, changes: &[Change]) -> Switchboard<'o> {
        let (sites, choices, refused, unwatched, texts) = Default::default();
        let watches = Watches::of(code);
        let mut board = Switchboard { code, sites, choices, refused, watches, unwatched, texts };
        let mut size = 0;
        for change in changes {
            let choices = match code.dialect.is_compiled() {
                true => board.wire(change, &mut size),
                false => Some(Some(Vec::new())),
            };
            board.choices.push(choices);
        }
        board
    }

    /// Adds the versions that `change` needs to their sites, and returns the choices that switch it
    /// on. Returns `None` if it fits no site, and `Some(None)` if there is no room left for it.
    fn wire(&mut self, change: &Change, size: &mut usize) -> Option<Option<Vec<Choice>>> {
        let places = change.splices.iter().map(|splice| place(self.code, splice));
        let places = places.collect::<Option<Vec<_>>>()?;
        let mut groups = BTreeMap::<(usize, usize), (&Form, Vec<&Splice>)>::new();
        for ((own, _), splice) in places.iter().zip(&change.splices) {
            let holds = |outer: &Range<usize>| {
                outer == own
                    || outer.start < own.end && own.start < outer.end && outer.len() > own.len()
            };
            let outermost =
                places.iter().filter(|(it, _)| holds(it)).max_by_key(|(it, _)| it.len());
            let (range, form) = outermost?;
            groups.entry((range.start, range.end)).or_insert((form, Vec::new())).1.push(splice);
        }
        let mut choices = Vec::new();
        for ((start, end), (form, splices)) in groups {
            let version = spliced(&self.code.text, start..end, splices);
            let number = self.sites.iter().position(|site| site.range == (start..end));
            let number = number.unwrap_or_else(|| {
                self.sites.push(Site {
                    range: start..end,
                    form: form.clone(),
                    versions: Vec::new(),
                });
                self.sites.len() - 1
            });
            let versions = &mut self.sites[number].versions;
            let nth = versions.iter().position(|known| *known == version).unwrap_or(versions.len());
            if nth == versions.len() {
                let own = version.split_whitespace().map(str::len).sum::<usize>();
                if *size + own > MOST_BYTES || own > LONG_BYTES && change.cost > 3 {
                    return Some(None);
                }
                *size += own;
                versions.push(version);
            }
            choices.push((number, nth + 1));
        }
        Some(Some(choices))
    }

    /// Whether the trial program can make this change.
    pub fn has(&self, change: usize) -> bool {
        let choices = self.choices[change].as_ref().and_then(Option::as_ref);
        choices.is_some_and(|all| all.iter().all(|choice| !self.refused.contains(choice)))
    }

    /// Whether the change fits no site, as when it alters a declaration. It can then only be tried
    /// by compiling the edited source separately.
    pub fn needs_own_build(&self, change: usize) -> bool {
        self.choices[change].is_none()
    }

    pub fn watches(&self) -> &[Watch] {
        &self.watches.all
    }

    /// The source with its probes, its watches and these switches.
    fn watched(&self, switches: Vec<Wrap>) -> String {
        let kept = |all: &[(usize, Wrap)]| {
            let kept = all.iter().filter(|(watch, _)| !self.unwatched.contains(watch));
            Vec::from_iter(kept.map(|(_, wrap)| wrap.clone()))
        };
        let (outer, inner) = (kept(&self.watches.outer), kept(&self.watches.inner));
        wrapped(&self.code.text, &[outer, self.code.statement_probes(), switches, inner].concat())
    }

    pub fn program(&self) -> String {
        let code = self.code;
        if !code.dialect.is_compiled() {
            // A warm runner, which plays many games in one process, reads the program's text to
            // decide what to prepare. So the trial program repeats the submission's imports in
            // Python, and its whole text as a comment in JavaScript.
            let imports = code.all(&["import_statement", "import_from_statement"]);
            let imports = imports
                .into_iter()
                .filter(|it| it.parent().is_some_and(|it| it.parent().is_none()));
            return match code.dialect {
                Dialect::Python => {
                    code.lifted(&Vec::from_iter(imports)) + "\n" + include_str!("probe.py")
                }
                _ => format!("{}// {:?}\n", include_str!("probe.js"), code.text),
            };
        }
        let probes = code.statements().len() + 1;
        let switches = (0..self.sites.len()).filter_map(|number| self.switch(number)).collect();
        let text = Outline::whole(code.dialect, self.watched(switches)).loosened();
        let text = with_step_probes(code.dialect, text);
        match code.dialect {
            Dialect::Java => format!("{text}\n{}", include_str!("Probe.java")),
            _ => {
                let sizes = format!(
                    "enum {{ BAEM_SITES = {}, BAEM_PROBES = {probes} }};",
                    self.sites.len() + 1
                );
                format!("{sizes}\n{}{text}", include_str!("probe.c"))
            }
        }
    }

    fn switch(&self, number: usize) -> Option<Wrap> {
        let Site { range, form, versions } = &self.sites[number];
        let is_java = self.code.dialect == Dialect::Java;
        let on = format!("{}[{number}]", if is_java { "BaemProbe.ON" } else { "baem_on" });
        let truth = if is_java { "" } else { "!!" };
        let version = |(nth, text): (usize, &String)| {
            let version = match form {
                Form::Statement => format!("if ({on} == {nth}) {{ {text}\n}}"),
                Form::Condition => format!("{on} == {nth} ? {truth}({text}) :"),
                Form::Value(cast) => format!("{on} == {nth} ? {cast}({text}) :"),
                Form::Global(name, _) => format!(
                    "if ({on} == {nth}) {{ __typeof__({name}) baem_new = {text}; \
                     __builtin_memcpy((void *)&{name}, &baem_new, sizeof baem_new); }}"
                ),
            };
            format!("\n{BEGINS}{number} {nth}\n{version}\n{ENDS}\n")
        };
        let kept = (1..).zip(versions).filter(|(nth, _)| !self.refused.contains(&(number, *nth)));
        let all = Some(String::from_iter(kept.map(version))).filter(|all| !all.is_empty())?;
        let range = range.clone();
        Some(match form {
            // The switch begins on a new line, because a gap may be at the end of a `//` comment.
            Form::Statement => {
                wrap(range, format!("\n{{ if ({on} != 0) {{{all}}} else {{ "), "\n} }")
            }
            Form::Condition => wrap(range, format!("({all}{truth}("), "))"),
            Form::Value(cast) => wrap(range, format!("({all}{cast}("), "))"),
            Form::Global(_, at) => {
                let head = format!(" __attribute__((constructor)) static void baem_{number}(void)");
                wrap(*at..*at, format!("{head} {{{all}}}"), "")
            }
        })
    }

    /// Leaves out the versions and the watches that the compiler's `messages` about `program` blame for errors.
    /// Returns false if that leaves out nothing new.
    pub fn refuse(&mut self, program: &str, file: &str, messages: &str) -> bool {
        let (mut owners, mut latest, mut is_inside) = (Vec::new(), None::<Choice>, false);
        for line in program.lines() {
            if let Some((site, nth)) = line.strip_prefix(BEGINS).and_then(|it| it.split_once(' ')) {
                (latest, is_inside) = (site.parse().ok().zip(nth.parse().ok()), true);
            }
            is_inside &= line != ENDS;
            owners.push((latest, is_inside));
        }
        let file = regex::escape(file);
        let pattern = format!(
            r"(?m)^{file}:(\d+):.*(?:error|required from here|requested here|expansion of macro)"
        );
        let pattern = Regex::new(&pattern).expect("a valid pattern");
        let lines =
            pattern.captures_iter(messages).filter_map(|found| found[1].parse::<usize>().ok());
        let lines = BTreeSet::from_iter(lines.filter_map(|line| line.checked_sub(1)));
        let blamed = Vec::from_iter(lines.iter().filter_map(|&line| owners.get(line)));
        let (before, unwatched) = (self.refused.len(), self.unwatched.len());
        let watch = Regex::new(r"[_.](?:see|test)\((\d+),").expect("a valid pattern");
        for (_, line) in program.lines().enumerate().filter(|(nth, _)| lines.contains(nth)) {
            self.unwatched
                .extend(watch.captures_iter(line).filter_map(|it| it[1].parse::<usize>().ok()));
        }
        let has_unwatched = self.unwatched.len() > unwatched;
        self.refused
            .extend(blamed.iter().filter(|(_, is_inside)| *is_inside).filter_map(|it| it.0));
        if self.refused.len() == before && !has_unwatched {
            // No error is inside a version, so the switch around the original code is taken to be
            // at fault. Leave out all versions of the last site that begins before each error.
            for (site, _) in blamed.iter().filter_map(|it| it.0) {
                let count = self.sites.get(site).map_or(0, |site| site.versions.len());
                self.refused.extend((1..=count).map(|nth| (site, nth)));
            }
        }
        self.refused.len() > before || has_unwatched
    }

    /// What [`super::TRIAL_FILE`] has to hold for a run with these changes. Only a run without
    /// changes can give a record.
    pub fn order(
        &self,
        changes: &[Change],
        chosen: &[usize],
        limit: u64,
        report: Report,
    ) -> String {
        let Forcing { watch, pass } = match report {
            Report::Record(Some(forcing)) => forcing,
            _ => Forcing::default(),
        };
        let (code, head) = (self.code, format!("{limit} {} {watch} {pass}", report.number()));
        if code.dialect.is_compiled() {
            let choices = chosen
                .iter()
                .filter_map(|&change| self.choices[change].as_ref()?.as_ref())
                .flatten();
            return head + &String::from_iter(choices.map(|(site, nth)| format!(" {site} {nth}")));
        }
        let make = || {
            let edited = applied(&code.text, chosen.iter().map(|&change| &changes[change]));
            let text = match report {
                Report::Nothing => edited,
                Report::Counts => {
                    let edited = Outline::whole(code.dialect, edited);
                    wrapped(&edited.text, &edited.statement_probes())
                }
                Report::Record(_) => self.watched(Vec::new()),
            };
            Arc::from(with_step_probes(code.dialect, text))
        };
        format!("{head}\n{}", self.texts.get(&format!("{} {chosen:?}", report.number()), make))
    }
}

fn with_step_probes(dialect: Dialect, text: String) -> String {
    let outline = Outline::whole(dialect, text);
    wrapped(&outline.text, &outline.step_probes())
}

/// The smallest site that holds `splice`.
fn place(code: &Outline, splice: &Splice) -> Option<(Range<usize>, Form)> {
    if splice.range.is_empty() {
        return Some((splice.range.clone(), Form::Statement));
    }
    let start = splice.range.end - code.text[splice.range.clone()].trim_start().len();
    let innermost = code.tree.root_node().descendant_for_byte_range(start, splice.range.end)?;
    for node in [innermost].into_iter().chain(innermost.around()) {
        let is_braced =
            node.is(&["block", "compound_statement"]) && !node.parent()?.is(&["switch_statement"]);
        let outer = node.around().find(|it| it.bare() != node)?;
        if node.is(DECLARATIONS) && !outer.is(LOOPS)
            || node.is(&["field_declaration", "parameter_declaration", "formal_parameter"])
        {
            return None;
        } else if node.is_statement() || is_braced {
            return Some((node.byte_range(), Form::Statement));
        } else if outer.condition() == Some(node) {
            return Some((node.byte_range(), Form::Condition));
        } else if let Some(form) = initial_value(code, node) {
            return Some((node.byte_range(), form));
        }
    }
    None
}

/// Returns the form of the site if `node` is a variable's initial value, or an item in the braces
/// of that value.
fn initial_value(code: &Outline, node: Node<'_>) -> Option<Form> {
    let is_list = |it: &Node<'_>| it.is(BRACED_LISTS);
    let value = [node].into_iter().chain(node.around().take_while(is_list)).last()?;
    let declarator =
        value.parent().filter(|_| value.is_field("value") || value.is_field("default_value"))?;
    let declaration = [declarator]
        .into_iter()
        .chain(declarator.around())
        .take(2)
        .find(|it| it.kind().ends_with("declaration"))?;
    let head = &code.text[declaration.start_byte()..value.start_byte()];
    let is_fixed = head.split_whitespace().any(|word| ["const", "final"].contains(&word));
    let is_global = !declaration.is_inside(FUNCTIONS);
    // A constant gets no switch, because it may be used as an array size or a `case` label, which
    // the compiler has to know.
    if head.contains("constexpr") || is_fixed && is_global && !is_list(&value) {
        return None;
    }
    if code.dialect == Dialect::C && !is_global && head.starts_with("static") {
        return None;
    }
    if code.dialect == Dialect::C && is_global {
        let name = declarator.within().into_iter().find(|it| it.is(&["identifier"]))?;
        let form = Form::Global(code.of_node(name).into(), declaration.end_byte());
        return (node == value).then_some(form);
    }
    let kind = declaration.field("type").filter(|it| it.is(&["integral_type"]) && node == value);
    let kind = kind.filter(|_| declarator.field("dimensions").is_none());
    let cast = kind.map_or(String::new(), |kind| format!("({})", code.of_node(kind)));
    (!is_list(&node) && !node.is(&["argument_list"])).then_some(Form::Value(cast))
}
