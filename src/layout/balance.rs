//! Keeps a deck fair while its cards are packed. Packing favours symbols that fit well and leaves some
//! cards emptier than others; this says which sizes would put that right.

use super::Style;

/// A symbol's mean size may stray this far below and above the usual: what is left to packing gains ink.
const LEEWAY_BELOW: f64 = 0.052;
const LEEWAY_ABOVE: f64 = 0.04;
/// A symbol's largest size over its smallest keeps at least this power of what was dealt.
const VARIETY_KEPT: f64 = 0.8;
/// No symbol falls farther than this below the smallest size that was dealt.
const DEEPEST_DIP: f64 = 0.09;
/// A card with less than this share of the mean ink gives room from wispy pictures to solid ones,
const ENOUGH_INK: f64 = 0.91;
/// by at most this share of a size in a round.
const LARGEST_SHIFT: f64 = 0.04;
/// With no freedom at all the rules could not be met, and would push ever harder.
const LEAST_FREEDOM: f64 = 0.35;
/// The rules pull against each other, so they take turns. Fairness has the last rounds to itself.
const ROUNDS: usize = 8;
const FILLING_ROUNDS: usize = 4;

/// One symbol on one card.
pub struct Place {
    pub symbol: usize,
    /// Its size beside the others', before any variation.
    pub due: f64,
    /// The factor that it was dealt on this card.
    pub variation: f64,
    /// Its ink and the room that it takes, at size 1.
    pub ink: f64,
    pub room: f64,
    pub is_picture: bool,
}

impl Place {
    pub fn dealt(&self) -> f64 {
        self.due * self.variation
    }
}

/// A size for each place of each card.
pub type Sizes = Vec<Vec<f64>>;

pub struct Balance {
    cards: Vec<Vec<Place>>,
    /// For each symbol, the cards and slots where it shows.
    showings: Vec<Vec<(usize, usize)>>,
    /// Scales what is allowed. It is about 1, and less where cards have few symbols or even sizes.
    freedom: f64,
    /// The same for filling sparse cards, which must not make even sizes uneven.
    freedom_to_fill: f64,
    /// The least variation that is dealt.
    lowest: f64,
}

impl Balance {
    pub fn new(cards: Vec<Vec<Place>>, style: &Style) -> Self {
        let symbols = cards.iter().flatten().map(|place| place.symbol + 1).max().unwrap_or(0);
        let mut showings = vec![Vec::new(); symbols];
        for (card, places) in cards.iter().enumerate() {
            places.iter().enumerate().for_each(|(slot, place)| showings[place.symbol].push((card, slot)));
        }
        showings.retain(|showings| !showings.is_empty());
        let fullest = cards.iter().map(Vec::len).max().unwrap_or(0);
        let freedom = style.variety() * style.effort.leeway() * (fullest as f64 / 8.0).min(1.0);
        let freedom = freedom.max(LEAST_FREEDOM);
        Self {
            cards,
            showings,
            freedom,
            freedom_to_fill: freedom.min(style.variety()),
            lowest: 1.0 / style.size_ratio.sqrt(),
        }
    }

    pub fn dealt(&self) -> Sizes {
        self.cards.iter().map(|places| places.iter().map(Place::dealt).collect()).collect()
    }

    /// The sizes to begin with, if every card could be filled equally well.
    pub fn forecast(&self) -> Sizes {
        let mut sizes = self.dealt();
        self.fit(&mut sizes, &vec![1.0; self.cards.len()]);
        self.balanced(sizes)
    }

    /// Sizes near these that are fair, and take the same room on each card.
    pub fn balanced(&self, mut sizes: Sizes) -> Sizes {
        let rooms = self.totals(&sizes, |place| place.room);
        let dealt: f64 = self.cards.iter().flatten().map(Place::dealt).sum();
        for round in 0..ROUNDS {
            if round < FILLING_ROUNDS {
                self.fill_sparse_cards(&mut sizes);
            }
            let usual = sizes.iter().flatten().sum::<f64>() / dealt;
            for showings in &self.showings {
                self.even_out(showings, usual, &mut sizes);
                self.keep_varied(showings, &mut sizes);
            }
            self.lift_smallest(usual, &mut sizes);
            self.fit(&mut sizes, &rooms);
        }
        sizes
    }

    /// Each card's ink as a share of the mean.
    pub fn fullness(&self, sizes: &Sizes) -> Vec<f64> {
        let inks = self.totals(sizes, |place| place.ink);
        let mean = inks.iter().sum::<f64>() / inks.len() as f64;
        inks.iter().map(|ink| ink / mean).collect()
    }

    fn fill_sparse_cards(&self, sizes: &mut Sizes) {
        let (inks, rooms) = (self.totals(sizes, |place| place.ink), self.totals(sizes, |place| place.room));
        for (card, fullness) in self.fullness(sizes).into_iter().enumerate() {
            // The share of ink that the card gains as a picture grows at the others' cost.
            let gain = |(place, size): (&Place, &f64)| {
                let shares = place.ink / inks[card] - place.room / rooms[card];
                if place.is_picture { 2.0 * size * size * shares } else { 0.0 }
            };
            let gains = Vec::from_iter(self.cards[card].iter().zip(&sizes[card]).map(gain));
            let lacking = (1.0 - fullness / ENOUGH_INK).max(0.0);
            let step = lacking / (gains.iter().map(|gain| gain * gain).sum::<f64>() + 0.02);
            for (size, gain) in sizes[card].iter_mut().zip(gains) {
                *size *= 1.0 + self.freedom_to_fill * (step * gain).clamp(-LARGEST_SHIFT, LARGEST_SHIFT);
            }
        }
    }

    fn even_out(&self, showings: &[(usize, usize)], usual: f64, sizes: &mut Sizes) {
        let dealt: f64 = showings.iter().map(|&(card, slot)| self.cards[card][slot].dealt()).sum();
        let excess = showings.iter().map(|&(card, slot)| sizes[card][slot]).sum::<f64>() / dealt / usual;
        let allowed = excess.clamp(1.0 - LEEWAY_BELOW * self.freedom, 1.0 + LEEWAY_ABOVE * self.freedom);
        showings.iter().for_each(|&(card, slot)| sizes[card][slot] *= allowed / excess);
    }

    fn keep_varied(&self, showings: &[(usize, usize)], sizes: &mut Sizes) {
        let (dealt, ..) = extremes(showings, |card, slot| self.cards[card][slot].variation);
        let (range, least, most) =
            extremes(showings, |card, slot| sizes[card][slot] / self.cards[card][slot].due);
        let stretch = (libm::pow(dealt, VARIETY_KEPT) / range).max(1.0).sqrt();
        sizes[least.0][least.1] /= stretch;
        sizes[most.0][most.1] *= stretch;
    }

    fn lift_smallest(&self, usual: f64, sizes: &mut Sizes) {
        for (size, place) in sizes.iter_mut().flatten().zip(self.cards.iter().flatten()) {
            *size = size.max(
                (1.0 - DEEPEST_DIP * self.freedom) * usual * self.lowest.min(place.variation) * place.due,
            );
        }
    }

    fn fit(&self, sizes: &mut Sizes, rooms: &[f64]) {
        let taken = self.totals(sizes, |place| place.room);
        for ((sizes, room), taken) in sizes.iter_mut().zip(rooms).zip(taken) {
            sizes.iter_mut().for_each(|size| *size *= (room / taken).sqrt());
        }
    }

    /// For each card, the sum of an area that is given at size 1.
    fn totals(&self, sizes: &Sizes, area: fn(&Place) -> f64) -> Vec<f64> {
        let of_card = |(places, sizes): (&Vec<Place>, &Vec<f64>)| {
            places.iter().zip(sizes).map(|(place, size)| area(place) * size * size).sum()
        };
        self.cards.iter().zip(sizes).map(of_card).collect()
    }
}

/// The highest value over the lowest, and where the lowest and the highest are.
fn extremes(
    showings: &[(usize, usize)],
    value: impl Fn(usize, usize) -> f64,
) -> (f64, (usize, usize), (usize, usize)) {
    let value = |(card, slot)| value(card, slot);
    let (mut least, mut most) = (showings[0], showings[0]);
    for &showing in showings {
        least = if value(showing) < value(least) { showing } else { least };
        most = if value(showing) > value(most) { showing } else { most };
    }
    (value(most) / value(least), least, most)
}
