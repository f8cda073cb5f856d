//! Which symbol is on which card: fields, constructions, the catalogue and the checker.
