//! Packs one card: scatter the symbols, let them grow, hop between arrangements, then tighten the
//! best until the exact check accepts it.

use std::f32::consts::TAU;

use kurbo::Point;
use rand::RngExt;

use super::{
    Pose, Spacing, Style,
    body::Item,
    check::{Clash, measure, touching_pairs},
    descent::Descent,
    energy::{Energy, LOG_SIZE, Member, Regime, TURN, Variables},
    grid,
};
use crate::{common::seed::Rng, symbols::Room};

/// How firmly sizes keep their planned proportions: softer gains ink and loses fairness.
const SPRING: f32 = 4.0;
/// Plain lettering ends at the size of its smallest word, so no word may be squeezed.
const PLAIN_SPRING: f32 = 40.0;
/// Soft contacts let symbols slide past each other during the search; the finish hardens them.
const SEARCH_STIFFNESS: f32 = 6.0;
const FINISH_STIFFNESS: [f32; 3] = [20.0, 100.0, 500.0];
/// A narrower gap, in symbol widths, would let symbols slip between each other's rim points.
const LEAST_SEARCH_GAP: f32 = 0.06;
const LEAST_FINISH_GAP: f64 = 0.015;
const FINISH_ROUNDS: usize = 12;
/// A symbol whose size falls by this logarithm in the finish was caught in another.
const COLLAPSE: f32 = 0.4;
const ATTEMPTS: usize = 4;
/// The share of the search that is done before sizes are corrected across the deck.
const EARLY_SHARE: f32 = 0.4;
const SETTLE_ROUNDS: usize = 16;
const HOP_STEPS: usize = 25;
const TURNS_TRIED: usize = 7;

/// A card being packed.
pub struct Search<'a> {
    items: Vec<Item<'a>>,
    style: &'a Style,
    /// Millimetres in one of the optimiser's units.
    unit: f64,
    energy: Energy<'a>,
    descent: Descent,
    rng: Rng,
    state: Vec<Variables>,
}

impl<'a> Search<'a> {
    /// Finds a rough arrangement, from which the sizes can already be told.
    pub fn begin(items: Vec<Item<'a>>, style: &'a Style, rng: Rng) -> Self {
        let room = style.shape.grown(-style.spacing.margin);
        let unit = (room.area() / items.len() as f64).sqrt();
        let mean_square =
            items.iter().map(|item| item.relative_size.powi(2)).sum::<f64>() / items.len() as f64;
        let longest = 0.8 * room.size().max_side() / unit;
        let member = |item: &Item<'a>| {
            // At this size the hulls would cover about two thirds of the room.
            let size = 0.8 * item.relative_size / mean_square.sqrt();
            // A long thin symbol is planned no longer than the card, or it would hold the rest back.
            let size = size.min(longest / (2.0 * f64::from(item.body.reach)));
            Member { body: item.body, planned_log_size: libm::log(size) as f32 }
        };
        let members: Vec<Member> = items.iter().map(member).collect();
        let descent = Descent::new(
            members.iter().map(|member| member.body.reach * libm::expf(member.planned_log_size)),
        );
        let turn_limit = (style.rotation < 180.0).then(|| style.rotation.to_radians() as f32);
        let energy = Energy::new(members, turn_limit);
        let mut search = Self { items, style, unit, energy, descent, rng, state: Vec::new() };
        let regime = search.soft_regime(0);
        search.state = search.scatter(&regime);
        search.hop(&regime, EARLY_SHARE);
        search
    }

    /// For each symbol, its size so far in millimetres and the relative size it was given.
    pub fn sizes(&self) -> impl Iterator<Item = (f64, f64)> {
        self.poses(&self.state)
            .into_iter()
            .zip(&self.items)
            .map(|(pose, item)| (pose.size, item.relative_size))
    }

    /// The inked area so far, in square millimetres.
    pub fn ink(&self) -> f64 {
        self.sizes()
            .zip(&self.items)
            .map(|((size, _), item)| f64::from(item.body.solidity) * size * size)
            .sum()
    }

    /// Scales each symbol's planned size by its correction and packs the card tight, searching
    /// `diligence` times as long as usual. The poses keep the gap and the margin; `None` means that the card has no room at all.
    pub fn complete(mut self, corrections: impl Iterator<Item = f64>, diligence: f32) -> Option<Vec<Pose>> {
        for (member, correction) in self.energy.members.iter_mut().zip(corrections) {
            member.planned_log_size += libm::log(correction) as f32;
        }
        let packed = (0..ATTEMPTS).find_map(|attempt| {
            let regime = self.soft_regime(attempt);
            if attempt > 0 {
                self.state = self.scatter(&regime);
            }
            self.hop(&regime, (1.0 - EARLY_SHARE) * diligence);
            self.finish()
        });
        packed.or_else(|| grid::pack(&self.items, self.style, &mut self.rng))
    }

    fn regime(&self, stiffness: f32, spacing: Spacing, fine: bool) -> Regime {
        let gap = (spacing.gap / self.unit) as f32;
        Regime {
            stiffness,
            gap,
            slack: ((spacing.gap - self.style.spacing.gap) / self.unit) as f32,
            spring: if self.style.is_plain { PLAIN_SPRING } else { SPRING },
            // In the finish, no step is long enough to carry a tip through a thin limb.
            stride: if fine { gap / 3.0 } else { 0.15 },
            room: self.style.shape.grown(-spacing.margin).scaled(1.0 / self.unit),
            least_size: (self.style.least_size * 1.02 / self.unit) as f32,
            fine,
        }
    }

    /// Each further attempt is more wary of entangling symbols.
    fn soft_regime(&self, attempt: usize) -> Regime {
        let wariness = 1.0 + attempt as f32;
        let regime = self.regime(SEARCH_STIFFNESS * wariness, self.style.spacing, false);
        Regime { gap: regime.gap.max(LEAST_SEARCH_GAP * wariness), ..regime }
    }

    /// Drops the symbols, small, into empty places, from which they can grow without crossing.
    fn scatter(&mut self, regime: &Regime) -> Vec<Variables> {
        const OFF_THE_CARD: f32 = 1e3;
        let small =
            |member: &Member| (member.planned_log_size - 0.5).min(libm::logf(0.25 / member.body.reach));
        let mut state: Vec<Variables> =
            self.energy.members.iter().map(|member| [OFF_THE_CARD, 0.0, 0.0, small(member)]).collect();
        for index in 0..state.len() {
            self.move_to_a_hole(regime, &mut state, index, 12);
            state[index][TURN] = self.rng.random_range(0.0..TAU);
        }
        state
    }

    /// Relaxes the arrangement as it stands, and returns its cost. Steps that make symbols cross are
    /// taken back, and tried again shorter.
    fn settle(&mut self, regime: &Regime) -> f32 {
        let (mut regime, mut tangles) = (*regime, self.tangles(&self.state));
        let mut cost = self.relax(&regime, &mut self.state.clone(), |_, _| true).0;
        for _ in 0..SETTLE_ROUNDS {
            let mut trial = self.state.clone();
            let reached = self.relax(&regime, &mut trial, |spent, _| spent >= HOP_STEPS).0;
            let now = self.tangles(&trial);
            if now > tangles {
                regime.stride /= 2.0;
                continue;
            }
            let gain = cost - reached;
            (self.state, cost, tangles) = (trial, reached, now);
            if gain < 0.1 {
                break;
            }
        }
        cost + tangles
    }

    /// Disturbs the arrangement again and again, keeping what relaxes to a lower cost.
    fn hop(&mut self, regime: &Regime, share_of_budget: f32) {
        let crowding = (self.state.len() as f32 / 8.0).sqrt().min(2.0);
        let budget = self.style.effort.evaluations() as f32 * crowding * share_of_budget;
        let mut best = self.settle(regime);
        let mut trial = self.state.clone();
        let (mut current, mut current_cost) = (trial.clone(), best);
        let mut left = budget;
        while left > 0.0 {
            trial.copy_from_slice(&current);
            self.disturb(regime, &mut trial);
            // With steps to spare, a slightly worse arrangement is taken as a way out of a rut.
            let bar = current_cost + (left / 60_000.0).min(0.1) * self.rng.random::<f32>();
            // Most hops are hopeless, and show it within a few steps.
            let hopeless =
                |spent: usize, cost: f32| spent >= 4 && cost - bar > libm::powf(4.0 / spent as f32, 1.5);
            let (mut cost, spent) =
                self.relax(regime, &mut trial, |spent, cost| spent >= HOP_STEPS || hopeless(spent, cost));
            left -= (spent + TURNS_TRIED / 2) as f32;
            if cost < bar {
                cost += self.tangles(&trial);
            }
            if cost < best {
                self.state.copy_from_slice(&trial);
                best = cost;
            }
            if cost < bar {
                std::mem::swap(&mut current, &mut trial);
                current_cost = cost;
            }
        }
    }

    /// Mostly swaps two symbols; sometimes turns one, or moves a small one.
    fn disturb(&mut self, regime: &Regime, state: &mut [Variables]) {
        let (first, second) = (self.rng.random_range(0..state.len()), self.rng.random_range(0..state.len()));
        match self.rng.random_range(0..20) {
            0..16 if first != second => {
                let (a, b) = (state[first], state[second]);
                state[first][..2].copy_from_slice(&b[..2]);
                state[second][..2].copy_from_slice(&a[..2]);
                self.turn_afresh(regime, state, first);
                self.turn_afresh(regime, state, second);
            }
            19 => {
                let smaller = if state[first][LOG_SIZE] < state[second][LOG_SIZE] { first } else { second };
                self.move_to_a_hole(regime, state, smaller, 24);
                self.turn_afresh(regime, state, smaller);
            }
            _ => self.turn_afresh(regime, state, first),
        }
    }

    fn move_to_a_hole(&mut self, regime: &Regime, state: &mut [Variables], index: usize, tries: usize) {
        let size = regime.room.size();
        let mut within = |side: f64| self.rng.random_range(-0.5..0.5) * side as f32;
        let spots: Vec<[f32; 2]> = (0..tries).map(|_| [within(size.width), within(size.height)]).collect();
        let spot = self.energy.emptiest_spot(regime, state, index, &spots);
        state[index][..2].copy_from_slice(&spot);
    }

    /// Gives a symbol the best fitting of a few angles well away from its own, and room to regrow.
    fn turn_afresh(&mut self, regime: &Regime, state: &mut [Variables], index: usize) {
        let from = state[index][TURN] + self.rng.random_range(0.4..1.2);
        let step = (TAU - 1.6) / (TURNS_TRIED - 1) as f32;
        let turns: [f32; TURNS_TRIED] = std::array::from_fn(|turn| (from + step * turn as f32) % TAU);
        state[index][TURN] = self.energy.easiest_turn(regime, state, index, &turns);
        state[index][LOG_SIZE] -= 0.1;
    }

    fn relax(
        &mut self,
        regime: &Regime,
        state: &mut [Variables],
        stop: impl FnMut(usize, f32) -> bool,
    ) -> (f32, usize) {
        self.descent.run(
            state,
            regime.stride,
            |state, gradient| self.energy.total(regime, state, gradient),
            stop,
        )
    }

    /// A cost for each pair that crosses. Crossed sticks press little on each other, yet never come apart.
    fn tangles(&self, state: &[Variables]) -> f32 {
        3.0 * touching_pairs(self.rooms().zip(self.poses(state))) as f32
    }

    /// Hardens the contacts, then asks for as much more room as the exact check finds lacking.
    fn finish(&mut self) -> Option<Vec<Pose>> {
        let required = self.style.spacing;
        let allowance = 0.0015 * self.unit;
        let gap = required.gap.max(LEAST_FINISH_GAP * self.unit);
        let mut asked = Spacing { gap: gap + allowance, margin: required.margin + allowance };
        let mut state = self.state.clone();
        for round in 0..FINISH_ROUNDS {
            let stiffness = FINISH_STIFFNESS[round.min(FINISH_STIFFNESS.len() - 1)];
            let mut trial = state.clone();
            self.relax(&self.regime(stiffness, asked, true), &mut trial, |spent, _| spent >= 30);
            if self.tangles(&trial) > 0.0 {
                asked.gap += f64::from(LEAST_SEARCH_GAP) * self.unit / 2.0;
                continue;
            }
            state = trial;
            if round + 1 < FINISH_STIFFNESS.len() {
                continue;
            }
            let poses = self.poses(&state);
            let found = measure(self.style.shape, required, self.rooms().zip(poses.iter().copied()));
            if found.clashes.is_empty() {
                let collapsed = state
                    .iter()
                    .zip(&self.state)
                    .any(|(now, before)| now[LOG_SIZE] < before[LOG_SIZE] - COLLAPSE);
                return (!collapsed).then_some(poses);
            }
            let lacking =
                |short: f64| if short >= 0.0 { short.min(0.03 * self.unit) + allowance / 2.0 } else { 0.0 };
            let short = |clash: &Clash| {
                if let Clash::Gap { distance, required, .. } = clash { required - distance } else { -1.0 }
            };
            asked.gap += lacking(found.clashes.iter().map(short).fold(-1.0, f64::max));
            asked.margin += lacking(required.margin - found.least.margin);
        }
        None
    }

    fn rooms(&self) -> impl Iterator<Item = &'a Room> {
        self.items.iter().map(|item| item.body.room)
    }

    fn poses(&self, state: &[Variables]) -> Vec<Pose> {
        let pose = |&[x, y, turn, log_size]: &Variables| {
            let degrees = f64::from(self.energy.angle(turn).0).to_degrees();
            let at = Point::new(f64::from(x) * self.unit, f64::from(y) * self.unit);
            Pose::new(at, degrees, libm::exp(f64::from(log_size)) * self.unit)
        };
        state.iter().map(pose).collect()
    }
}
