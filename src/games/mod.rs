//! Simulators for Domemo, UNO and Memory.
