//! What the table of languages advises about a compiler's message.

use serde::{Deserialize, Serialize};
use serde_json::json;

#[derive(Serialize, Deserialize)]
#[serde(tag = "@advice", rename_all = "kebab-case")]
pub(crate) enum Advice {
    ScanfS,
    Cargo,
    GlobalTime,
    NotInPage,
    NameClash,
    NotGcc,
    OldJava,
    Own { text: String },
}

impl Advice {
    /// The table names baem's own advice as in `@scanf-s`. Any other text is the user's.
    pub fn of(written: &str) -> Advice {
        let named = |name| serde_json::from_value(json!({"@advice": name})).ok();
        written.strip_prefix('@').and_then(named).unwrap_or(Advice::Own { text: written.into() })
    }
}
