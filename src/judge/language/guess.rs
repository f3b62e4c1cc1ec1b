//! Guesses the language of code that has no file name.

use std::sync::LazyLock;

use regex::RegexSet;

/// The usual extension of the language that `code` seems to be in. This is a guess.
pub(crate) fn extension_of(code: &str) -> Option<&'static str> {
    /// The first pattern in this list that matches decides, so a language comes before those whose
    /// patterns it would match too, as C++ comes before C.
    const SIGNS: [(&str, &str); 10] = [
        ("cpp", r"using\s+namespace|#\s*include\s*<(\w+|bits/.*)>|\bcin\s*>>"),
        ("c", r#"#\s*include\s*[<"]|\bint\s+main\s*\("#),
        ("kt", r"\bfun\s+main\s*\("),
        ("java", r"\bvoid\s+main\s*\("),
        ("rs", r"\bfn\s+main\s*\("),
        ("go", r"\bfunc\s+main\s*\("),
        ("js", r"\brequire\s*\(|console\.log|\bprocess\.std(in|out)"),
        ("py", r"\binput\s*\(|\bstdin\.read|\bsys\.stdin|\bopen\(0"),
        // These are weaker signs, for code that has none of the above.
        ("c", r"\bscanf\s*\("),
        ("py", r"(?m)^(from\s+sys\s+import|import\s+sys)\b"),
    ];
    static PATTERNS: LazyLock<RegexSet> =
        LazyLock::new(|| RegexSet::new(SIGNS.map(|(_, sign)| sign)).expect("valid patterns"));
    PATTERNS.matches(code).iter().next().map(|index| SIGNS[index].0)
}

#[cfg(all(test, feature = "cli"))]
mod tests {
    use super::*;

    #[test]
    fn other_ways_to_read_and_a_comment_do_not_mislead() {
        for (code, extension) in [
            ("process.stdin.on('data', solve)", "js"),
            ("from sys import stdin\nn = int(stdin.readline())", "py"),
            ("from sys import stdin\nfor line in stdin: pass", "py"),
            ("n; main() { scanf(\"%d\", &n); }", "c"),
            ("# include the start cell\nn = int(input())", "py"),
        ] {
            assert_eq!(extension_of(code), Some(extension));
        }
    }

    #[test]
    fn the_language_of_every_example_is_told() {
        for file in
            std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/solutions")).unwrap()
        {
            let path = file.unwrap().path();
            let code = std::fs::read_to_string(&path).unwrap();
            assert_eq!(extension_of(&code), path.extension().unwrap().to_str());
        }
    }
}
