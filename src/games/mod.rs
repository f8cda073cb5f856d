//! Simulators for Domemo, UNO and Memory. Each keeps its rules apart from its strategies.

pub mod chart;
mod dice;
pub mod domemo;
pub mod memory;
mod run;
pub mod seating;
pub mod stats;
pub mod uno;

pub use run::Run;
