//! The three simulators, through the real binary. The reference values come from independent programs.

mod charts;
mod domemo;
mod memory;
mod output;
mod seats;
mod support;
mod uno;
mod width;
