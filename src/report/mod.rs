//! Results as text for people and for CI. Nothing here prints.

pub(crate) mod audit;
pub(crate) mod style;
