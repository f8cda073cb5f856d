//! Whose turn comes next.

use super::cards::{DRAW_TWO, REVERSE, SKIP, WILD_DRAW_FOUR};

/// Room for every seat, and a power of two so that a masked index needs no check.
pub const SEAT_SLOTS: usize = 16;

/// A seat, plus [`SEAT_SLOTS`] if play is going anticlockwise.
#[derive(Debug, Clone, Copy)]
pub struct Turn(u8);

impl Turn {
    pub fn clockwise_from(seat: usize) -> Self {
        Self(seat as u8)
    }

    pub fn seat(self) -> usize {
        usize::from(self.0) % SEAT_SLOTS
    }

    pub fn reversed(self) -> Self {
        Self(self.0 ^ SEAT_SLOTS as u8)
    }
}

/// The next turn after each face, worked out once: a look-up is much quicker than branching on a random card.
pub struct Order([[Turn; 16]; 2 * SEAT_SLOTS]);

impl Order {
    pub fn new(players: usize) -> Self {
        let step = |turn: Turn| match usize::from(turn.0) < SEAT_SLOTS {
            true => Turn::clockwise_from((turn.seat() + 1) % players),
            false => Turn::clockwise_from((turn.seat() + players - 1) % players).reversed(),
        };
        let after = |turn: Turn, face: u8| match face {
            SKIP | DRAW_TWO | WILD_DRAW_FOUR => step(step(turn)),
            // Between two players a Reverse acts as a Skip, as the official rules have it.
            REVERSE if players == 2 => turn,
            REVERSE => step(turn.reversed()),
            _ => step(turn),
        };
        Self(std::array::from_fn(|turn| std::array::from_fn(|face| after(Turn(turn as u8), face as u8))))
    }

    #[inline]
    pub fn after(&self, turn: Turn, face: u8) -> Turn {
        self.0[usize::from(turn.0) % self.0.len()][usize::from(face)]
    }

    /// The neighbour in the direction of play.
    #[inline]
    pub fn next(&self, turn: Turn) -> Turn {
        self.after(turn, 0)
    }
}
