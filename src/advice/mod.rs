//! What is wrong with a deck that is correct: cards that are too crowded, and symbols that will print badly.

mod printing;
mod room;

pub use printing::{
    blurry, blurry_back, faint_words, points, sketched_photos, small, small_type, uncaptioned,
};
pub use room::{check_box, check_least_size, check_redone, check_room};
