//! Every sentence, and the schemas of the reports. Nothing here prints.

pub(crate) mod game;
pub(crate) mod locale;

#[cfg(feature = "cli")]
pub(crate) mod against;
#[cfg(feature = "cli")]
pub(crate) mod audit;
#[cfg(feature = "cli")]
mod crash;
#[cfg(feature = "cli")]
pub(crate) mod doctor;
#[cfg(feature = "cli")]
pub(crate) mod foreign;
#[cfg(feature = "cli")]
pub(crate) mod found;
#[cfg(feature = "cli")]
pub(crate) mod github;
#[cfg(feature = "cli")]
pub(crate) mod grades;
#[cfg(feature = "cli")]
pub(crate) mod html;
#[cfg(feature = "cli")]
pub(crate) mod json;
#[cfg(feature = "cli")]
pub(crate) mod judge;
#[cfg(feature = "cli")]
pub(crate) mod junit;
#[cfg(feature = "cli")]
pub(crate) mod recognise;
#[cfg(feature = "cli")]
pub(crate) mod replay;
#[cfg(feature = "cli")]
pub(crate) mod run;
#[cfg(feature = "cli")]
pub(crate) mod style;
