//! The studio: a web page, and the session that answers it. It knows of no disk and no network.
//!
//! A `project` is what the user has chosen. The `session` keeps its history and has the pipeline turn
//! the newest one into a `proof`. The page is sent a `view` of that, and sends back `change`s.

mod change;
mod download;
mod effective;
mod files;
mod images;
mod import;
mod inbox;
mod merge;
mod preview;
mod project;
mod proof;
mod routes;
mod saved;
mod session;
mod shelf;
mod store;
#[cfg(test)]
mod tests;
mod version_1;
mod view;
mod wording;

pub use routes::{body_limit, own_fault, reply, too_large};
pub use session::Session;
pub use store::Store;
