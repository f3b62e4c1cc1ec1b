//! Three solvers that share no movement code, so that each checks the others.
//!
//! Each returns the second at which the game ends, and each applies tied turns in order.

mod fast;
mod reference;
mod tail;

pub use fast::fast;
pub(crate) use reference::record;
pub use reference::{reference, trace};
pub use tail::tail;
