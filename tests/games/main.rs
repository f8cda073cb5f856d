//! The three simulators, through the real binary. The reference values come from independent programs.

mod domemo;
mod memory;
mod output;
mod support;
mod uno;
