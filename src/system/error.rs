//! Why a command cannot go on. Each folder has enums of its own reasons, and `report` words them.

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Blame {
    /// baem, or the way that it was called.
    Tool,
    /// A limit of the machine.
    Machine,
    /// The thing examined.
    Data,
    Interrupt,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Error {
    pub blame: Blame,
    /// What failed, then why.
    #[serde(rename = "@chain")]
    chain: Vec<Value>,
}

#[derive(Serialize)]
#[serde(tag = "@cause", rename_all = "kebab-case")]
pub(crate) enum Reason {
    Interrupted,
    /// In the words of the system or of a library.
    Other {
        text: String,
    },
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

    pub fn with_remedy(mut self, remedy: impl Serialize) -> Error {
        self.chain.push(value(remedy));
        self
    }
}

impl<E: std::error::Error + 'static> From<E> for Error {
    fn from(error: E) -> Error {
        let causes =
            std::iter::successors(Some(&error as &dyn std::error::Error), |each| each.source());
        let chain = causes.map(|cause| value(Reason::Other { text: cause.to_string() })).collect();
        Error { blame: Blame::Tool, chain }
    }
}

pub(crate) trait Context<T> {
    /// Says what was being done when it failed.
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

/// Returns an error for this reason, with the blame if that is not the tool's.
macro_rules! bail {
    ($reason:expr $(, $blame:expr)?) => {
        return Err($crate::system::error::Error::new($reason)$(.blaming($blame))?)
    };
}
pub(crate) use bail;
