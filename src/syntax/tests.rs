use super::{Dialect, Outline, Report, Switchboard, applied};

const SOLUTIONS: [(Dialect, &str); 5] = [
    (Dialect::C, include_str!("../../examples/solutions/snake.c")),
    (Dialect::Cpp, include_str!("../../examples/solutions/snake.cpp")),
    (Dialect::Java, include_str!("../../examples/solutions/Main.java")),
    (Dialect::JavaScript, include_str!("../../examples/solutions/snake.js")),
    (Dialect::Python, include_str!("../../examples/solutions/snake.py")),
];

fn results(dialect: Dialect, text: &str) -> Vec<String> {
    let changes = Outline::of(dialect, text).unwrap().changes();
    changes.iter().map(|change| applied(text, [change])).collect()
}

#[test]
fn each_family_proposes_its_repair_and_keeps_the_layout() {
    for (dialect, wrong, right) in [
        (
            Dialect::Python,
            "while 1:\r\n\ta()\r\n\tif b:\r\n\t\tc()\r\n",
            "while 1:\r\n\tif b:\r\n\t\tc()\r\n\ta()\r\n",
        ),
        (Dialect::Python, "g = [[0] * n] * n\n", "g = [[0] * n for _ in range(n)]\n"),
        (Dialect::Python, "if p in a:\n  n += 1\n", "if p in a:\n  n += 1\n  a.remove(p)\n"),
        (Dialect::Python, "left = c == 'L\\n'\n", "left = c == 'L'\n"),
        (Dialect::JavaScript, "if (x > n || y > n) f()", "if (x >= n || y >= n) f()"),
        (Dialect::JavaScript, "k = `${r}${c}`", "k = `${r},${c}`"),
        (
            Dialect::C,
            "int f(int d) { return (d - 1) % 4; }",
            "int f(int d) { return (d - 1 + 4) % 4; }",
        ),
        (Dialect::C, "void f() { seen[i][j] = 1; }", "void f() { seen[1][1] = 1; }"),
        (
            Dialect::Python,
            "u = [0]\nw = [1]\np, q = p + u[d], q + u[d]\n",
            "u = [0]\nw = [1]\np, q = p + u[d], q + w[d]\n",
        ),
        (Dialect::Cpp, "void f() { q.pop_back(); }", "void f() { q.pop_front(); }"),
        (
            Dialect::Java,
            "class A { boolean f(String s) { return s == \"D\"; } }",
            "class A { boolean f(String s) { return s.equals(\"D\"); } }",
        ),
    ] {
        assert!(results(dialect, wrong).iter().any(|text| text == right), "{right}");
    }
}

#[test]
fn the_edits_do_not_depend_on_how_variables_are_spelled() {
    for (dialect, text) in SOLUTIONS {
        let renamed = |text: &str| {
            let names = [("row", "zzq"), ("col", "abq"), ("second", "tail_x"), ("head", "NEXT")];
            let rename = |text: String, (old, new): &(&str, &str)| {
                let variable = regex::Regex::new(&format!(r"([^.\w]){old}\b")).unwrap();
                variable.replace_all(&text, format!("${{1}}{new}")).into_owned()
            };
            names.iter().fold(text.to_owned(), rename)
        };
        assert_ne!(renamed(text), text);
        let expected: Vec<_> = results(dialect, text).iter().map(|it| renamed(it)).collect();
        let got = results(dialect, &renamed(text));
        assert_eq!(got.len(), expected.len(), "{dialect:?}");
        got.iter().zip(&expected).for_each(|(got, expected)| assert_eq!(got, expected));
    }
}

#[test]
fn a_trial_program_parses_also_where_lines_end_in_comments() {
    for (dialect, text) in SOLUTIONS {
        let comment = if dialect == Dialect::Python { " # 뱀\n" } else { " // 뱀\n" };
        let code = Outline::of(dialect, &text.replace('\n', comment)).unwrap();
        let changes = code.changes();
        let board = Switchboard::new(&code, &changes);
        assert!((0..changes.len()).filter(|&change| board.has(change)).count() > 100);
        let order = board.order(&changes, &[], 1, Report::Record(None));
        for text in [board.program(), order.split_once('\n').map_or("", |it| it.1).into()] {
            // The probe in front serves both C and C++, so neither grammar reads all of it.
            let text = text.replace(include_str!("trial/probe.c"), "");
            assert!(!dialect.parse(&text).root_node().has_error(), "{dialect:?}:\n{text}");
        }
    }
}

/// Half a program, or a program in another language, gives a syntax tree with errors and missing
/// nodes. The rules have to cope with such trees.
#[test]
fn no_text_makes_a_rule_panic() {
    let odd = "a?.[0] = b[]; x[1, 2] = y[:]; f(...z); if (q[i][/* */]) g()(); p = ''; [] * 2";
    for (dialect, _) in SOLUTIONS {
        for text in SOLUTIONS.map(|(_, text)| &text[text.len() / 2..]).into_iter().chain([odd, ""])
        {
            let code = Outline::of(dialect, text).unwrap();
            let changes = code.changes();
            assert!(changes.iter().all(|change| applied(text, [change]) != text));
            let board = Switchboard::new(&code, &changes);
            let trial = board.program() + &board.order(&changes, &[], 1, Report::Record(None));
            let names = text.split(|c: char| !c.is_alphanumeric() && c != '_');
            for name in names.filter(|name| !["const", "final"].contains(name)) {
                assert!(trial.contains(name), "{dialect:?} lost {name} of {text}");
            }
            for print in code.prints() {
                assert_ne!(applied(text, [&print.silenced]), text);
            }
            assert!(code.loops().iter().all(|(whole, first)| whole < first), "{dialect:?}: {text}");
        }
    }
    assert!(
        Outline::of(Dialect::Python, &format!("{}1{}", "(".repeat(200), ")".repeat(200))).is_none()
    );
}
