use crate::{Desk, Ran};

const NAME: &str = "::error::<b>x<b> ##[error] \u{1b}[31m\n::warning::[a](b),%0A.sh";
const SCRIPT: &str = r"printf '::set-output name=a::b\n  ::error::x ##[group]\n\033[2J</pre>]]><img src=x>\302\233\377\r'";

fn assert_inert(text: &str) {
    assert!(!text.contains(['\u{1b}', '\u{9b}', '\r']) && !text.contains("##["), "{text}");
    assert!(text.lines().all(|line| !line.trim_start().starts_with("::")), "{text}");
}

#[test]
fn names_and_output_stay_text_in_every_report() {
    let desk = Desk::with_one_test();
    desk.write(&format!("s/{NAME}"), SCRIPT).write("s/crash", format!("{SCRIPT} >&2; exit 1"));
    let mut command =
        desk.command("judge s --cmd sh --tests one --junit j.xml --json r.json --html r.html");
    command.env("GITHUB_ACTIONS", "true").env("GITHUB_STEP_SUMMARY", "summary.md");
    let ran = Ran::of(&mut command, "").exits(1);

    let (annotations, log): (Vec<&str>, Vec<&str>) =
        ran.out.lines().partition(|line| line.starts_with("::"));
    assert_eq!(annotations.len(), 2);
    for annotation in annotations {
        let (properties, message) =
            annotation.strip_prefix("::error file=s/").unwrap().split_once("::").unwrap();
        assert_eq!(properties.matches(',').count(), 2, "{properties}");
        assert!(message.contains("counterexample") && !message.contains("##["));
    }
    assert_inert(&log.join("\n"));
    for report in ["j.xml", "summary.md", "r.html", "r.json"] {
        assert_inert(&desk.read(report));
    }
    for markup in ["j.xml", "summary.md", "r.html"].map(|report| desk.read(report)) {
        assert!(
            !markup.contains("<img") && !markup.contains("<b>x") && markup.contains("img src=x")
        );
    }
    assert!(!desk.read("summary.md").contains("[a](b)"));
    assert_eq!(desk.json("r.json")["submissions"][0]["path"], format!("s/{NAME}"));
    let xml = desk.read("j.xml");
    let xml = roxmltree::Document::parse(&xml).unwrap();
    assert_eq!(xml.root_element().attribute("failures"), Some("2"));
}

#[test]
fn colour_needs_a_terminal_and_obeys_no_color() {
    let desk = Desk::with_one_test();
    let is_coloured = |settings: &[(&str, &str)]| {
        let mut command = desk.command("judge --cmd 'echo 9' --tests one");
        Ran::of(command.env_remove("NO_COLOR").envs(settings.iter().copied()), "")
            .out
            .contains('\u{1b}')
    };
    assert!(is_coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(!is_coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]) && !is_coloured(&[]));
}

#[test]
fn every_command_has_examples_in_its_help() {
    let desk = Desk::new();
    let help = desk.baem("--help").exits(0).out;
    let listed = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let commands: Vec<&str> = listed.filter_map(|line| line.get(2..)?.split(' ').next()).collect();
    assert!(commands.len() > 10);
    for command in commands.iter().filter(|name| !["help", ""].contains(name)) {
        desk.baem(&format!("{command} --help")).exits(0).prints("Examples:");
    }
}

#[test]
fn ten_annotations_cover_every_cause_and_name_every_file() {
    let desk = Desk::with_one_test();
    (0..14).for_each(|nth| _ = desk.write(&format!("s/a{nth:02}"), "echo 8"));
    desk.write("s/y", "echo ' 9'").write("s/z", "exit 1");
    let mut command = desk.command("judge s --cmd sh --tests one --no-explain");
    let ran = Ran::of(command.env("GITHUB_ACTIONS", "true"), "").exits(1);
    let annotations = Vec::from_iter(ran.out.lines().filter(|line| line.starts_with("::error")));
    assert_eq!(annotations.len(), 10);
    assert!(annotations[9].contains("7 more files") && annotations[9].contains("s/a13"));
    ran.prints("::error file=s/y,").prints("::error file=s/z,");
}

#[test]
fn junit_names_the_file_and_is_never_empty() {
    let desk = Desk::with_one_test();
    desk.write("s/a", "8");
    for (flags, file) in [("", Some("s/a")), ("--shard 2/2", None)] {
        desk.baem(&format!("judge ./s --cmd cat --tests one --no-explain --junit j.xml {flags}"));
        let xml = desk.read("j.xml");
        let xml = roxmltree::Document::parse(&xml).unwrap();
        let case = xml.descendants().find(|node| node.has_tag_name("testcase")).unwrap();
        assert_eq!((case.attribute("file"), case.has_children()), (file, file.is_some()));
    }
}
