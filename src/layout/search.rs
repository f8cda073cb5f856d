//! Packs one card: scatter the symbols, let them grow, hop between arrangements, then tighten the
//! best until the exact check accepts it.

use std::f32::consts::TAU;

use kurbo::Point;
use rand::RngExt;

use super::{
    Pose, Spacing, Style,
    body::Piece,
    check::{Clash, measure, touching_pairs},
    contact::{Clearance, LOG_SIZE, TURN, Variables},
    descent::Descent,
    energy::{Energy, Member, Regime},
    grid,
};
use crate::{common::seed::Rng, outline::Room};

/// How firmly sizes keep their planned proportions: softer gains ink and loses fairness.
const SPRING: f32 = 1.4;
/// Most pictures reach less far than this from their middle, at size 1.
const COMPACT_REACH: f32 = 0.9;
/// Plain lettering ends at the size of its smallest word, so no word may be squeezed.
const PLAIN_SPRING: f32 = 40.0;
/// Soft contacts let symbols slide past each other during the search; the finish hardens them.
const SEARCH_STIFFNESS: f32 = 6.0;
const FIRM_STIFFNESS: f32 = 20.0;
const FIRM_STEPS: usize = 20;
const FINISH_STIFFNESS: [f32; 2] = [100.0, 500.0];
const FINISH_STEPS: usize = 30;
/// A narrower gap, in symbol widths, would let symbols slip between each other's rim points.
pub const LEAST_SEARCH_GAP: f32 = 0.06;
pub const LEAST_FINISH_GAP: f64 = 0.015;
/// What is asked beyond the gap and the margin, since even hard contacts give a little.
const ALLOWANCE: f64 = 0.0015;
const FINISH_ROUNDS: usize = 12;
/// A symbol whose size falls by this logarithm in the finish was caught in another.
const COLLAPSE: f32 = 0.4;
const ATTEMPTS: usize = 4;
/// A symbol follows its planned size only in part, so the plan is moved this many times as far.
const STEERING: f32 = 1.5;
/// A symbol that cannot follow at all, such as a stick as long as the card, is not pushed for ever.
const MOST_STEERING: f32 = 0.5;
/// A hop may raise the cost by the evaluations left over `COOLING`, but by `HOTTEST` at most.
const COOLING: f32 = 60_000.0;
const HOTTEST: f32 = 0.1;
const SETTLE_ROUNDS: usize = 16;
const HOP_STEPS: usize = 25;
const TURNS_TRIED: usize = 7;

/// How the relative sizes of a card's symbols are first taken.
pub struct Start {
    /// Millimetres in one of the optimiser's units.
    unit: f64,
    /// Units in a relative size of 1, at which the hulls would cover about two thirds of the room.
    scale: f64,
    /// A long thin symbol is planned no longer than the card, or it would hold the rest back.
    pub longest_reach: f64,
}

impl Start {
    pub fn new(style: &Style, relative_sizes: impl ExactSizeIterator<Item = f64>) -> Self {
        let (room, count) = (style.shape.grown(-style.spacing.margin), relative_sizes.len() as f64);
        let unit = (room.area() / count).sqrt();
        let scale = 0.8 / (relative_sizes.map(|size| size * size).sum::<f64>() / count).sqrt();
        Self { unit, scale, longest_reach: 0.4 * room.size().max_side() / unit / scale }
    }
}

/// A card being packed.
pub struct Search<'a> {
    items: Vec<Piece<'a>>,
    style: &'a Style,
    /// Millimetres in one of the optimiser's units.
    unit: f64,
    energy: Energy<'a>,
    descent: Descent,
    rng: Rng,
    state: Vec<Variables>,
    /// How far each symbol's plan has been shifted.
    steered: Vec<f32>,
}

impl<'a> Search<'a> {
    pub fn scattered(items: Vec<Piece<'a>>, style: &'a Style, rng: Rng) -> Self {
        let Start { unit, scale, longest_reach } =
            Start::new(style, items.iter().map(|item| item.relative_size));
        let member = |item: &Piece<'a>| {
            let size = item.relative_size.min(longest_reach / f64::from(item.body.reach));
            Member { body: item.body, planned_log_size: libm::log(scale * size) as f32 }
        };
        let members: Vec<Member> = items.iter().map(member).collect();
        let descent = Descent::new(
            members.iter().map(|member| member.body.reach * libm::expf(member.planned_log_size)),
        );
        let turn_limit = (style.rotation < 180.0).then(|| style.rotation.to_radians() as f32);
        let energy = Energy::new(members, turn_limit);
        let steered = vec![0.0; items.len()];
        let mut search = Self { items, style, unit, energy, descent, rng, state: Vec::new(), steered };
        search.state = search.scatter(&search.soft_regime(0));
        search
    }

    /// Each symbol's size so far, in millimetres.
    pub fn sizes(&self) -> Vec<f64> {
        self.poses(&self.state).iter().map(|pose| pose.size).collect()
    }

    /// Shifts the plan, so that the symbols tend to these sizes.
    pub fn aim_for(&mut self, wanted: &[f64]) {
        let shifts = wanted.iter().zip(self.sizes()).map(|(wanted, size)| libm::log(wanted / size) as f32);
        for ((member, steered), shift) in self.energy.members.iter_mut().zip(&mut self.steered).zip(shifts) {
            let total = (*steered + STEERING * shift).clamp(-MOST_STEERING, MOST_STEERING);
            member.planned_log_size += total - std::mem::replace(steered, total);
        }
    }

    /// Looks for a better arrangement, for this share of the effort.
    pub fn improve(&mut self, share: f32) {
        self.hop(&self.soft_regime(0), share);
    }

    /// Presses the symbols apart at every corner, after which their sizes are nearly the final ones.
    pub fn firm_up(&mut self) {
        let (regime, mut trial) = (self.regime(FIRM_STIFFNESS, self.first_asked(), true), self.state.clone());
        self.relax(&regime, &mut trial, |spent, _| spent >= FIRM_STEPS);
        if self.tangles(&trial) == 0.0 && !self.has_collapsed(&trial) {
            self.state = trial;
        }
    }

    /// Poses that keep the gap and the margin; `None` means that the card has no room at all.
    pub fn complete(mut self) -> Option<Vec<Pose>> {
        let packed = (0..ATTEMPTS).find_map(|attempt| {
            if attempt > 0 {
                let regime = self.soft_regime(attempt);
                self.state = self.scatter(&regime);
                self.hop(&regime, 1.0);
                self.firm_up();
            }
            self.finish()
        });
        packed.or_else(|| grid::pack(&self.items, self.style, &mut self.rng))
    }

    fn regime(&self, stiffness: f32, spacing: Spacing, fine: bool) -> Regime {
        let gap = (spacing.gap / self.unit) as f32;
        let slack = ((spacing.gap - self.style.spacing.gap) / self.unit) as f32;
        let room = self.style.shape.grown(-spacing.margin).scaled(1.0 / self.unit);
        Regime {
            stiffness,
            clearance: Clearance { gap, slack, room, fine },
            spring: self.spring(),
            // In the finish, no step is long enough to carry a tip through a thin limb.
            stride: if fine { gap / 3.0 } else { 0.15 },
            least_size: (self.style.least_size * 1.02 / self.unit) as f32,
        }
    }

    /// Sizes would stray farthest among few symbols or long ones, and it would show most where they are to be alike.
    fn spring(&self) -> f32 {
        let count = self.items.len() as f32;
        let fewness = (8.0 / count).max(1.0).sqrt();
        let length = self.items.iter().map(|item| item.body.reach).sum::<f32>() / count / COMPACT_REACH;
        let evenness = 3.0 - 2.0 * self.style.variety() as f32;
        if self.style.is_plain { PLAIN_SPRING } else { SPRING * fewness * length.clamp(1.0, 3.0) * evenness }
    }

    /// Each further attempt is more wary of entangling symbols.
    fn soft_regime(&self, attempt: usize) -> Regime {
        let wariness = 1.0 + attempt as f32;
        let mut regime = self.regime(SEARCH_STIFFNESS * wariness, self.style.spacing, false);
        regime.clearance.gap = regime.clearance.gap.max(LEAST_SEARCH_GAP * wariness);
        regime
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
            let bar = current_cost + (left / COOLING).min(HOTTEST) * self.rng.random::<f32>();
            // Most hops are hopeless, and show it within a few steps.
            let hopeless =
                |spent: usize, cost: f32| spent >= 4 && cost - bar > 8.0 / (spent.pow(3) as f32).sqrt();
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
        let size = regime.clearance.room.size();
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
        let (required, allowance) = (self.style.spacing, ALLOWANCE * self.unit);
        let mut asked = self.first_asked();
        let mut state = self.state.clone();
        for round in 0..FINISH_ROUNDS {
            let stiffness = FINISH_STIFFNESS[round.min(FINISH_STIFFNESS.len() - 1)];
            let mut trial = state.clone();
            self.relax(&self.regime(stiffness, asked, true), &mut trial, |spent, _| spent >= FINISH_STEPS);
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
                return (!self.has_collapsed(&state)).then_some(poses);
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

    fn first_asked(&self) -> Spacing {
        let (Spacing { gap, margin }, allowance) = (self.style.spacing, ALLOWANCE * self.unit);
        Spacing { gap: gap.max(LEAST_FINISH_GAP * self.unit) + allowance, margin: margin + allowance }
    }

    fn has_collapsed(&self, state: &[Variables]) -> bool {
        state.iter().zip(&self.state).any(|(now, before)| now[LOG_SIZE] < before[LOG_SIZE] - COLLAPSE)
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
