//! The flags of `baem judge` that turn judgements into the grades of a class.

use std::path::PathBuf;

use clap::{ArgGroup, Args};

use super::console::{complain, inform};
use super::outputs::Outputs;
use super::settle;
use crate::common::error::Result;
use crate::common::text::{has_extension, inert_path};
use crate::judge::Judgement;
use crate::report::locale::say;
use crate::report::{self, grades, questions};
use crate::search::group::{Group, most_points};
use crate::submissions::{Answers, Class, Counts, Found, Gradebook, Roster};
use crate::system::files::FileNames;

#[derive(Args)]
#[command(next_help_heading = say!("heading-class"))]
#[command(group(ArgGroup::new("class").args(["roster", "csv", "pages"]).multiple(true)))]
pub(super) struct ClassArgs {
    #[arg(long, value_name = "FILE")]
    pub roster: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    #[arg(long, value_name = "DIR")]
    pub pages: Option<PathBuf>,
    #[arg(long, value_name = "FILE", requires = "roster")]
    pub gradebook: Option<PathBuf>,
    #[arg(long, value_name = "TITLE", requires = "gradebook")]
    column: Option<String>,
    #[arg(long, value_enum, value_name = "WHICH", default_value_t, requires = "class")]
    counts: Counts,
    #[arg(long, value_name = "PATH=MEMBER", requires = "roster", value_parser = assignment)]
    assign: Vec<(String, String)>,
    #[arg(long, value_name = "FILE", requires = "class")]
    pub settle: Option<PathBuf>,
    #[arg(long, value_name = "URL", requires = "pages", value_parser = address)]
    web: Option<String>,
}

fn address(text: &str) -> Result<String, String> {
    let is_web = text.starts_with("https://") || text.starts_with("http://");
    is_web.then(|| text.into()).ok_or_else(|| say!("value-web"))
}

fn assignment(text: &str) -> Result<(String, String), String> {
    let parts =
        text.rsplit_once('=').filter(|(path, member)| !path.is_empty() && !member.is_empty());
    parts
        .map(|(path, member)| (path.replace('\\', "/"), member.into()))
        .ok_or_else(|| say!("value-assign"))
}

/// All that can be known of a class before its files are judged.
pub(super) struct Grading<'r> {
    pub class: Class,
    gradebook: Option<Gradebook<'r>>,
    /// The path of each member's page.
    pages: Vec<PathBuf>,
}

impl ClassArgs {
    pub fn read_roster(&self) -> Result<Option<Roster>> {
        let roster = self.roster.as_deref().map(Roster::read).transpose()?;
        roster.iter().flat_map(grades::reading).for_each(inform);
        Ok(roster)
    }

    pub fn read_answers(&self) -> Result<Answers> {
        self.settle.as_deref().map_or(Ok(Answers::default()), settle::read)
    }

    /// `None` if no flag asks for grades.
    pub fn prepare<'r>(
        &self,
        found: &Found,
        roster: Option<&'r Roster>,
        answers: &Answers,
        outputs: &mut Outputs,
    ) -> Result<Option<Grading<'r>>> {
        if roster.is_none() && self.csv.is_none() && self.pages.is_none() {
            return Ok(None);
        }
        let class = Class::of(found, roster, (&self.assign, answers), self.counts)?;
        let gradebook = roster.zip(self.gradebook.as_ref()).map(|(roster, path)| {
            let headings = [say!("page-score"), say!("page-feedback")];
            Gradebook::of(roster, self.column.as_deref(), headings, has_extension(path, &["xlsx"]))
        });
        let (mut names, mut pages) = (FileNames::default(), Vec::new());
        if let Some(folder) = &self.pages {
            pages.extend(
                class.members.iter().map(|it| folder.join(names.unused(&it.title(), "html"))),
            );
        }
        pages.iter().try_for_each(|page| outputs.claim(page))?;
        Ok(Some(Grading { class, gradebook: gradebook.transpose()?, pages }))
    }

    /// Writes the tables and the members' pages of a graded class. Returns the summary to print.
    pub fn write(
        &self,
        grading: &Grading<'_>,
        judgements: &[Judgement],
        groups: &[Group],
        outputs: &Outputs,
    ) -> Result<String> {
        let (class, most) = (&grading.class, most_points(groups));
        let mut text = grades::summary(class, judgements);
        if let Some(path) = &self.csv {
            outputs.deliver(path, &grades::table(class, judgements, groups)?)?;
        }
        if let (Some(path), Some(book)) = (&self.gradebook, &grading.gradebook) {
            let filled =
                book.filled(&class.members, most, |it| grades::feedback(it, judgements, most))?;
            outputs.deliver(path, &filled.bytes)?;
            text += &grades::gradebook(book, &filled, &inert_path(path));
        }
        for (member, path) in class.members.iter().zip(&grading.pages) {
            let page = report::html::member(member, judgements, most, self.web.as_deref())?;
            outputs.deliver(path, page.as_bytes())?;
        }
        if let Some(path) = &self.settle {
            settle::list(path, &questions::asked(class), outputs)?;
        }
        Ok(text)
    }

    /// Prints the questions that the teacher still has to decide, and how to answer them.
    pub fn ask(&self, class: &Class) {
        complain(&say!("class-unsettled"));
        questions::listed(class).iter().for_each(inform);
        inform(match &self.settle {
            Some(path) => say!("remedy-answer", path = inert_path(path)),
            None => say!("remedy-settle"),
        });
    }
}
