//! `build`, run as a user runs it.

mod exports;
mod folder;
#[cfg(feature = "studio")]
mod fronts;
mod options;
mod pixels;
mod printed;
mod reading;
mod rebuild;
mod refusals;
mod released;
#[cfg(feature = "studio")]
mod studio;
mod support;
mod templates;
