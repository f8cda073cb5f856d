//! `build`, run as a user runs it.

mod exports;
mod folder;
mod options;
mod pixels;
mod printed;
mod rebuild;
mod refusals;
mod support;
mod templates;
