//! Java ties a file's name and its launch command to the names inside it.

use std::sync::LazyLock;

use regex::Regex;

pub(crate) struct JavaNames {
    /// The public top-level type, which the file must be named after.
    pub public: String,
    /// The type with `main`, as the launcher spells it.
    pub main: String,
}

/// Comments and literals match first and are skipped, so nothing in them counts as code.
static TOKENS: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(?sx)
        //[^\n]* | /\*.*?\*/ | """.*?""" | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*'
        | \bpackage\s+(?<package>[\w$.\s]+?)\s*;
        | (?<public>\bpublic\s+(?:(?:final|abstract|strictfp|sealed)\s+)*)?
          \b(?:class|interface|enum|record)\s+(?<type>[\w$]+)
        | (?<main>\bvoid\s+main\s*\(\s*(?:final\s+)?(?:java\.lang\.)?String)
        | (?<open>\{) | (?<close>\})"#;
    Regex::new(pattern).expect("a valid pattern")
});

impl JavaNames {
    /// What BOJ insists on.
    pub fn required() -> JavaNames {
        JavaNames { public: "Main".into(), main: "Main".into() }
    }

    pub fn of(source: &str) -> JavaNames {
        let (mut package, mut public, mut declared) = (String::new(), None, None);
        // One entry for each open brace, with the type that it opens, if any.
        let mut scopes: Vec<Option<&str>> = Vec::new();
        let mut mains: Vec<String> = Vec::new();
        for token in TOKENS.captures_iter(source) {
            let part = |name: &str| token.name(name).map(|found| found.as_str());
            if let Some(name) = part("package") {
                package = name.split_whitespace().chain(["."]).collect();
            } else if let Some(name) = part("type") {
                declared = Some(name);
                if scopes.is_empty() && part("public").is_some() {
                    public.get_or_insert(name);
                }
            } else if part("main").is_some() {
                mains.push(scopes.iter().flatten().copied().collect::<Vec<&str>>().join("$"));
            } else if part("open").is_some() {
                scopes.push(declared.take());
            } else if part("close").is_some() {
                scopes.pop();
            }
        }
        let public = public.filter(|name| name.len() < 200).unwrap_or("Main");
        let main = mains.iter().min_by_key(|name| *name != public).map_or(public, String::as_str);
        JavaNames { public: public.into(), main: package + main }
    }
}

#[cfg(test)]
mod tests {
    use super::JavaNames;

    #[test]
    fn names_come_from_code_and_not_from_comments_or_strings() {
        let main = "public static void main(String[] a) {}";
        for (source, public, launched) in [
            (format!("class Main {{ {main} }}"), "Main", "Main"),
            (format!("package a . b; public final class 뱀 {{ {main} }}"), "뱀", "a.b.뱀"),
            (format!("interface Run {{ {main} }}"), "Main", "Run"),
            (format!("public class A {{ public static class B {{ {main} }} }}"), "A", "A$B"),
            (format!("class Old {{ {main} }} public class New {{ {main} }}"), "New", "New"),
            (
                format!("// public class X\n/* package y; */ class Z {{ char c = '}}'; {main} }}"),
                "Main",
                "Z",
            ),
            (
                format!("class S {{ String s = \"\\\" class T {{\"; class U {{}} {main} }}"),
                "Main",
                "S",
            ),
        ] {
            let names = JavaNames::of(&source);
            assert_eq!((&*names.public, &*names.main), (public, launched), "{source}");
        }
    }
}
