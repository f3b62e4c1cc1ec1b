//! The names that Moodle and Canvas give to the files of a download.

use std::sync::LazyLock;

use regex::Regex;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum System {
    Moodle,
    Canvas,
}

/// What a learning system has put before the name that a student gave to a file.
pub(crate) struct Prefix<'a> {
    pub system: System,
    pub name: &'a str,
    /// The student's ID in the learning system. It is not the school's student number.
    pub number: &'a str,
    pub is_late: bool,
    /// The student's own name for the file, if it follows in the same part of the path.
    pub rest: &'a str,
}

impl Prefix<'_> {
    /// Parses the prefix in `part`, which is the name of one folder or file. A name that a student
    /// chose can match Canvas's form by chance.
    pub fn of(part: &str) -> Option<Prefix<'_>> {
        static FORMS: LazyLock<[(System, Regex); 2]> = LazyLock::new(|| {
            let moodle = r"^(?<name>.*?)_(?<number>[0-9]+)_assignsubmission_[a-z]+_?(?<rest>.*)$";
            let canvas = r"(?x)^(?<name>[^_]*)(?<late>_LATE)?_(?<number>[1-9][0-9]*)_
                (?:[1-9][0-9]*_(?<rest>.*)|(?:text|link)(?:\.html)?)$";
            [(System::Moodle, moodle), (System::Canvas, canvas)]
                .map(|(system, form)| (system, Regex::new(form).expect("a valid pattern")))
        });
        let (system, found) =
            FORMS.iter().find_map(|(it, form)| Some((*it, form.captures(part)?)))?;
        let [name, number, late, rest] = ["name", "number", "late", "rest"]
            .map(|group| found.name(group).map_or("", |text| text.as_str()));
        Some(Prefix { system, name, number, is_late: !late.is_empty(), rest })
    }
}
