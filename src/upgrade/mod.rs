//! Reads what any release has stored, as today's data. No other code knows that there were other formats.

mod filler;
mod lists;
mod manifests;
mod moves;
mod projects;
#[cfg(test)]
mod tests;

pub use manifests::read_manifest;
pub use projects::project;
