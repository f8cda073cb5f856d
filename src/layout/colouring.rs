//! Deals a few colours to every symbol on every card, evenly for each card and for each symbol.
//!
//! Cards and symbols are the two sides of a bipartite graph. Split so that no vertex has more edges
//! than there are colours, its edges can be coloured with no repeat at a vertex (Kőnig, 1916).

use rand::seq::{IteratorRandom, SliceRandom};

use crate::common::seed::Rng;

/// A colour below `colours` for each symbol of each card.
pub fn deal(cards: &[Vec<usize>], colours: usize, rng: &mut Rng) -> Vec<Vec<usize>> {
    let mut slots: Vec<(usize, usize)> = cards
        .iter()
        .enumerate()
        .flat_map(|(card, symbols)| (0..symbols.len()).map(move |slot| (card, slot)))
        .collect();
    slots.shuffle(rng);

    let mut graph = Graph { colours, edge_at: Vec::new(), ends: Vec::new() };
    let symbols = cards.iter().flatten().max().map_or(0, |last| last + 1);
    // The vertex that stands for each card and symbol at present, and the room left in it.
    let mut open = vec![(0, 0); cards.len() + symbols];
    for &(card, slot) in &slots {
        let ends = [card, cards.len() + cards[card][slot]].map(|owner| {
            if open[owner].1 == 0 {
                open[owner] = (graph.add_vertex(), colours);
            }
            open[owner].1 -= 1;
            open[owner].0
        });
        graph.add_edge(ends, rng);
    }

    let mut dealt: Vec<Vec<usize>> = cards.iter().map(|symbols| vec![0; symbols.len()]).collect();
    for (index, edge) in graph.edge_at.iter().enumerate() {
        if let Some((card, slot)) = edge.map(|edge| slots[edge]) {
            dealt[card][slot] = index % colours;
        }
    }
    dealt
}

struct Graph {
    colours: usize,
    /// The edge of each colour at each vertex.
    edge_at: Vec<Option<usize>>,
    ends: Vec<[usize; 2]>,
}

impl Graph {
    fn add_vertex(&mut self) -> usize {
        self.edge_at.extend(std::iter::repeat_n(None, self.colours));
        self.edge_at.len() / self.colours - 1
    }

    fn add_edge(&mut self, ends: [usize; 2], rng: &mut Rng) {
        let [colour, other] = ends.map(|vertex| {
            let free =
                (0..self.colours).filter(|colour| self.edge_at[vertex * self.colours + colour].is_none());
            let free = free.choose(rng);
            free.expect("a vertex has no more edges than colours")
        });
        // Exchange the two colours along the path from the second end, which frees `colour` there.
        let (mut vertex, mut leaving, mut arriving) = (ends[1], colour, other);
        loop {
            let at = vertex * self.colours;
            let next = self.edge_at[at + leaving];
            self.edge_at.swap(at + leaving, at + arriving);
            let Some(edge) = next else { break };
            vertex = self.ends[edge][0] + self.ends[edge][1] - vertex;
            (leaving, arriving) = (arriving, leaving);
        }
        for vertex in ends {
            self.edge_at[vertex * self.colours + colour] = Some(self.ends.len());
        }
        self.ends.push(ends);
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, seq::index::sample};

    use super::*;
    use crate::common::seed;

    #[test]
    fn no_card_or_symbol_has_two_more_of_one_colour_than_of_another() {
        for case in 0..60 {
            let mut rng = seed::stream(3, "colouring", case);
            let (symbols, colours) = (rng.random_range(8..30), rng.random_range(1..9));
            let cards: Vec<Vec<usize>> =
                (0..20).map(|card| sample(&mut rng, symbols, 3 + card % 6).into_vec()).collect();
            let mut tallies = vec![vec![0; colours]; cards.len() + symbols];
            for (card, dealt) in deal(&cards, colours, &mut rng).iter().enumerate() {
                for (&symbol, &colour) in cards[card].iter().zip(dealt) {
                    tallies[card][colour] += 1;
                    tallies[cards.len() + symbol][colour] += 1;
                }
            }
            for tally in tallies {
                assert!(
                    tally.iter().max().unwrap() - tally.iter().min().unwrap() <= 1,
                    "case {case}: {tally:?}"
                );
            }
        }
    }
}
