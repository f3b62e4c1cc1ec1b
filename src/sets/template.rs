//! Fills in the texts that state the problem's bounds.

use minijinja::Environment;
use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use serde_json::Value;

use crate::common::error::Result;
use crate::problem::bounds;

/// Renders a template. Besides `context`, it can use the problem's bounds by the names of their
/// constants, such as `MAX_SIDE`.
pub(super) fn render(template: &str, context: Value) -> Result<Vec<u8>> {
    let mut templates = Environment::new();
    templates.set_syntax(SyntaxConfig::builder().keep_trailing_newline(true).build()?);
    macro_rules! share {
        ($($name:ident),*) => { $(templates.add_global(stringify!($name), bounds::$name);)* };
    }
    share!(
        MIN_SIDE, MAX_SIDE, MAX_APPLES, MIN_TURNS, MAX_TURNS, MAX_SECOND, MIN_ANSWER, MAX_ANSWER
    );
    share!(MEMORY_LIMIT_MIB);
    Ok(templates.render_str(template, Serde(context))?.into())
}
