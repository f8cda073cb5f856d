//! The studio: a web page, and the session that answers it. It knows of no disk and no network.
//!
//! A `change` from the page becomes an action on the state that `editing` keeps. The pipeline turns the open
//! project into a `proof`, and the page is sent a `view` of that.

mod adding;
mod advising;
mod change;
mod changing;
mod chores;
mod download;
mod files;
mod fonts;
mod framing;
mod images;
mod inbox;
mod offers;
mod opening;
mod packing;
mod pieces;
mod preview;
mod proof;
mod routes;
mod samples;
mod saved;
mod session;
mod store;
#[cfg(test)]
mod tests;
mod view;
mod wording;
mod zipping;

pub use routes::{body_limit, language_of, own_fault, reply, too_large};
#[cfg(target_family = "wasm")]
pub use session::History;
pub use session::Session;
pub use store::Store;
