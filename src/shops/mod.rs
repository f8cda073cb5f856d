//! The print services: what they sell, and what to order from them.

pub mod order;
pub mod services;

pub use order::Order;
