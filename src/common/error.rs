//! The error that stops a command. Each folder defines enums for its own reasons, and `report`
//! turns them into sentences.

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Blame {
    /// The fault lies in baem, or in the way that it was called.
    Tool,
    /// A limit of the machine is at fault, such as a full disk.
    Machine,
    /// The fault lies in the data that baem was asked to examine, such as an invalid input.
    Data,
    /// A browser has no room for a program's recursion in one game. Other games can still be played.
    Browser,
    Interrupt,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Error {
    pub blame: Blame,
    /// The parts of the message, beginning with what failed and going on to why it failed.
    #[serde(rename = "@chain")]
    chain: Vec<Value>,
}

#[derive(Serialize)]
#[serde(tag = "@cause", rename_all = "kebab-case")]
pub(crate) enum Reason {
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    Interrupted,
    /// An error of the operating system, with its [`std::io::ErrorKind`] and its own message.
    System { kind: String, text: String },
    /// Any other error, with the message that a library or a program gave.
    Other { text: String },
}

fn value(reason: impl Serialize) -> Value {
    serde_json::to_value(reason).expect("a reason is plain data")
}

impl Error {
    pub fn new(reason: impl Serialize) -> Error {
        Error { blame: Blame::Tool, chain: vec![value(reason)] }
    }

    pub fn blaming(self, blame: Blame) -> Error {
        Error { blame, ..self }
    }

    pub fn within(mut self, context: impl Serialize) -> Error {
        self.chain.insert(0, value(context));
        self
    }

    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub fn with_remedy(mut self, remedy: impl Serialize) -> Error {
        self.chain.push(value(remedy));
        self
    }
}

impl<E: std::error::Error + 'static> From<E> for Error {
    fn from(error: E) -> Error {
        let causes =
            std::iter::successors(Some(&error as &dyn std::error::Error), |each| each.source());
        let reason = |cause: &(dyn std::error::Error + 'static)| {
            let text = cause.to_string();
            match cause.downcast_ref::<std::io::Error>().filter(|it| it.raw_os_error().is_some()) {
                Some(error) => value(Reason::System { kind: format!("{:?}", error.kind()), text }),
                None => value(Reason::Other { text }),
            }
        };
        Error { blame: Blame::Tool, chain: causes.map(reason).collect() }
    }
}

pub(crate) trait Context<T> {
    /// Turns a failure into an error that begins by saying what was being done.
    fn context<C: Serialize>(self, context: impl FnOnce() -> C) -> Result<T>;
}

impl<T, E: Into<Error>> Context<T> for Result<T, E> {
    fn context<C: Serialize>(self, context: impl FnOnce() -> C) -> Result<T> {
        self.map_err(|error| error.into().within(context()))
    }
}

impl<T> Context<T> for Option<T> {
    fn context<C: Serialize>(self, context: impl FnOnce() -> C) -> Result<T> {
        self.ok_or_else(|| Error::new(context()))
    }
}

/// Returns early with an error for this reason. The blame is `Blame::Tool` unless one is given.
macro_rules! bail {
    ($reason:expr $(, $blame:expr)?) => {
        return Err($crate::common::error::Error::new($reason)$(.blaming($blame))?)
    };
}
pub(crate) use bail;
