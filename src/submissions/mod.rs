//! What people hand in: finding the files, judging them on this machine, and grading a class.

mod against;
mod batch;
mod class;
mod earlier;
mod find;
mod machine;
mod words;

pub(crate) use against::{Additions, Survivor, strengthen};
pub(crate) use batch::Batch;
pub(crate) use class::{
    Answers, Asked, Class, Counts, Filled, Gradebook, Kind, Member, Question, Roster, Sheet,
    Unowned, as_text,
};
pub(crate) use find::{Finder, Found, List, Selection, Skip, Skipped, Submission};
pub(crate) use machine::{Checkup, Machine};
