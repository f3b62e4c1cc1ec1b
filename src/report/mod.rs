//! Produces all the text that baem shows, and defines the formats of its reports. Nothing here
//! prints.

pub(crate) mod game;
pub(crate) mod locale;

#[cfg(feature = "cli")]
pub(crate) mod against;
#[cfg(feature = "cli")]
pub(crate) mod audit;
#[cfg(feature = "judge")]
pub(crate) mod caption;
#[cfg(feature = "judge")]
mod crash;
#[cfg(feature = "cli")]
pub(crate) mod doctor;
#[cfg(feature = "judge")]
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
#[cfg(feature = "judge")]
pub(crate) mod judge;
#[cfg(feature = "cli")]
pub(crate) mod junit;
#[cfg(feature = "cli")]
pub(crate) mod matrix;
#[cfg(feature = "judge")]
mod observed;
#[cfg(feature = "cli")]
pub(crate) mod overview;
#[cfg(feature = "cli")]
pub(crate) mod questions;
#[cfg(feature = "cli")]
pub(crate) mod recognise;
#[cfg(feature = "judge")]
pub(crate) mod replay;
#[cfg(feature = "cli")]
pub(crate) mod run;
#[cfg(feature = "judge")]
pub(crate) mod style;
#[cfg(feature = "judge")]
pub(crate) mod template;
#[cfg(feature = "judge")]
pub(crate) mod view;
