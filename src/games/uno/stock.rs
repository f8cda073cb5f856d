//! The draw pile and the discards.

use super::cards::{Card, Hand, PACK, PACK_SIZE};
use crate::games::dice::Dice;

/// The pile is never shuffled: drawing from a random place comes to the same, and touches only the cards used.
pub struct Stock {
    /// The pile fills this from the front and the discards from the back, so the top discard comes first.
    /// It has a place for every `u8`, so that no index needs a check.
    cards: [Card; 256],
    pile_end: u8,
    discards_start: u8,
}

const END: u8 = PACK_SIZE as u8;

impl Stock {
    pub fn full() -> Self {
        let mut cards = [PACK[0]; 256];
        cards[..PACK_SIZE].copy_from_slice(&PACK);
        Self { cards, pile_end: END, discards_start: END }
    }

    /// Gives nothing only when every card but the top discard is in a hand.
    #[inline(always)]
    pub fn draw(&mut self, dice: &mut Dice) -> Option<Card> {
        if self.pile_end == 0 {
            self.turn_discards_over()?;
        }
        Some(self.take(dice))
    }

    #[inline(always)]
    pub fn deal<const CARDS: usize>(&mut self, hand: &mut Hand, mut dice: Dice) {
        for _ in 0..CARDS {
            hand.add(self.take(&mut dice));
        }
    }

    /// Draws from a pile that is known to have cards.
    #[inline(always)]
    pub fn take(&mut self, dice: &mut Dice) -> Card {
        let place = dice.below(self.pile_end.into());
        self.pile_end -= 1;
        let last = self.cards[usize::from(self.pile_end)];
        std::mem::replace(&mut self.cards[place], last)
    }

    #[inline(always)]
    pub fn discard(&mut self, card: Card) {
        self.discards_start -= 1;
        self.cards[usize::from(self.discards_start)] = card;
    }

    #[cold]
    fn turn_discards_over(&mut self) -> Option<()> {
        let top_place = usize::from(self.discards_start);
        let top = self.cards[top_place];
        self.cards.copy_within(top_place + 1..PACK_SIZE, 0);
        self.pile_end = END - self.discards_start - 1;
        self.discards_start = END;
        self.discard(top);
        (self.pile_end > 0).then_some(())
    }

    #[cfg(test)]
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        let discards = &self.cards[self.discards_start.into()..PACK_SIZE];
        self.cards[..self.pile_end.into()].iter().chain(discards).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::seed::stream;

    #[test]
    fn an_empty_pile_is_refilled_from_all_discards_but_the_top() {
        let (mut stock, mut rng) = (Stock::full(), stream(1, "test", 0));
        let dealt: Vec<_> = (0..PACK_SIZE).map(|_| stock.take(&mut Dice::roll(&mut rng))).collect();
        stock.discard(dealt[0]);
        stock.discard(dealt[1]);
        assert_eq!(stock.draw(&mut Dice::roll(&mut rng)), Some(dealt[0]));
        assert_eq!(stock.draw(&mut Dice::roll(&mut rng)), None);
        assert!(stock.cards().eq([dealt[1]]));
    }
}
