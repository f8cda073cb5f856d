//! Fits new faces into a finished card, and moves its other symbols as little as it can.
//!
//! The new ones grow from their places, turning as they must, while the others stand still. Only if they
//! stay too small do the others give way, held by ever weaker springs.

use std::f32::consts::TAU;

use kurbo::Point;

use super::{
    Card, Clash, ILLEGIBLE_MM, Pose, Style,
    body::Body,
    contact::{Clearance, LOG_SIZE, TURN, Variables},
    descent::Descent,
    energy::{Energy, Member, Regime},
    measure,
    search::{LEAST_FINISH_GAP, LEAST_SEARCH_GAP},
};
use crate::outline::{Footprint, Silhouette};

/// The share of its wanted size at which a new face disturbs the others no further.
const ENOUGH: f64 = 0.8;
/// Where no giving way gets it that far, this is still better than laying the card out afresh.
const BEARABLE: f64 = 0.65;
const ENOUGH_IN_PLAIN_LETTERING: f64 = 0.97;
const FIXED: f32 = f32::INFINITY;
/// How firmly the other symbols are held, in turn.
const GRIPS: [f32; 5] = [FIXED, 4.0, 1.0, 0.25, 0.05];
/// A new face may wander a little, in order to grow.
const DRIFT: f32 = 0.05;
const TURNS_TRIED: usize = 8;
/// Another angle must gain this much in the logarithm of size.
const WORTH_TURNING: f32 = 0.03;
/// A new face starts out reaching this share of its size from its middle, so that it crosses nothing.
const FIRST_REACH: f32 = 0.25;
const SOFT_STIFFNESS: f32 = 20.0;
const HARD_STIFFNESS: [f32; 2] = [100.0, 500.0];
const STEPS: usize = 40;
/// What is asked beyond the gap and the margin, since even hard contacts give a little.
const ALLOWANCE: f64 = 0.004;
const LAST_SHRINKS: usize = 8;

/// `wanted` has each new face at the pose that it would like, in the slots `new`. `None` if there is no room.
pub fn mend(wanted: &Card, new: &[usize], symbols: &[Vec<Footprint>], style: &Style) -> Option<Card> {
    let shapes =
        Vec::from_iter(wanted.placements.iter().map(|one| &symbols[one.symbol][one.face].silhouette));
    let poses = Vec::from_iter(wanted.placements.iter().map(|one| one.pose));
    let room = style.shape.grown(-style.spacing.margin);
    let unit = (room.area() / poses.len() as f64).sqrt();
    let mending = Mending { shapes, wanted: poses, new, style, unit };
    if mending.is_clear(&mending.wanted) {
        return Some(wanted.clone());
    }
    let mut card = wanted.clone();
    card.placements.iter_mut().zip(mending.search()?).for_each(|(one, pose)| one.pose = pose);
    Some(card)
}

struct Mending<'a> {
    shapes: Vec<&'a Silhouette>,
    wanted: Vec<Pose>,
    new: &'a [usize],
    style: &'a Style,
    /// Millimetres in one of the optimiser's units.
    unit: f64,
}

impl Mending<'_> {
    fn search(&self) -> Option<Vec<Pose>> {
        let bodies = Vec::from_iter(self.shapes.iter().map(|shape| Body::new(shape)));
        let goals = Vec::from_iter(self.wanted.iter().map(|pose| self.variables(pose)));
        let arms = bodies.iter().zip(&goals).map(|(body, goal)| body.reach * libm::expf(goal[LOG_SIZE]));
        let member = |body| Member { body, planned_log_size: 0.0 };
        let mut springs = Springs {
            energy: Energy::new(bodies.iter().map(member).collect(), None),
            descent: Descent::new(arms),
            goals,
        };
        let mut state = self.grown_alone(&bodies, &mut springs);
        let mut bearable = None;
        for grip in GRIPS {
            let holds = self.holds(grip);
            springs.relax(&self.regime(SOFT_STIFFNESS, false), &holds, &mut state);
            let mut hardened = state.clone();
            for stiffness in HARD_STIFFNESS {
                springs.relax(&self.regime(stiffness, true), &holds, &mut hardened);
            }
            let Some(poses) = self.cleared(&hardened, grip) else { continue };
            if self.reaches(ENOUGH, &poses) {
                return Some(poses);
            }
            bearable = bearable.or(self.reaches(BEARABLE, &poses).then_some(poses));
        }
        bearable
    }

    /// With the new faces at the best of a few angles, and the others where they were.
    fn grown_alone(&self, bodies: &[Body], springs: &mut Springs) -> Vec<Variables> {
        let turns = if self.may_turn() { TURNS_TRIED } else { 1 };
        let grown = |turn: usize| {
            let mut state = springs.goals.clone();
            for &slot in self.new {
                state[slot][TURN] += TAU * turn as f32 / turns as f32;
                state[slot][LOG_SIZE] += libm::logf(FIRST_REACH / bodies[slot].reach);
            }
            springs.relax(&self.regime(SOFT_STIFFNESS, false), &self.holds(FIXED), &mut state);
            let size = self.new.iter().map(|&slot| state[slot][LOG_SIZE]).sum::<f32>();
            (size, state)
        };
        let tries = (0..turns).map(grown);
        let best = tries.reduce(|best, next| if next.0 > best.0 + WORTH_TURNING { next } else { best });
        best.expect("one angle is always tried").1
    }

    /// Under a limit, each symbol keeps the angle that it has.
    fn may_turn(&self) -> bool {
        self.style.rotation >= 180.0
    }

    /// The spring on each variable of each symbol.
    fn holds(&self, grip: f32) -> Vec<Variables> {
        let turn = |free: f32| if self.may_turn() { free } else { FIXED };
        let size = if self.style.is_plain { FIXED } else { grip.max(1.0) };
        let holds = |slot: usize| match self.new.contains(&slot) {
            true => [DRIFT, DRIFT, turn(0.0), 1.0],
            false => [grip, grip, turn(grip), size],
        };
        (0..self.wanted.len()).map(holds).collect()
    }

    fn regime(&self, stiffness: f32, fine: bool) -> Regime {
        let least_gap = if fine { LEAST_FINISH_GAP as f32 } else { LEAST_SEARCH_GAP };
        let gap = ((self.style.spacing.gap / self.unit + ALLOWANCE) as f32).max(least_gap);
        let margin = self.style.spacing.margin + ALLOWANCE * self.unit;
        let room = self.style.shape.grown(-margin).scaled(1.0 / self.unit);
        Regime {
            stiffness,
            clearance: Clearance { gap, slack: ALLOWANCE as f32, room, fine },
            spring: 0.0,
            stride: if fine { gap / 3.0 } else { gap },
            least_size: 0.0,
        }
    }

    /// Poses that pass the exact check, with every symbol put back that need not have moved.
    fn cleared(&self, state: &[Variables], grip: f32) -> Option<Vec<Pose>> {
        let pose = |slot: usize| match grip == FIXED && !self.new.contains(&slot) {
            true => self.wanted[slot],
            false => self.pose(&state[slot]),
        };
        let mut poses = Vec::from_iter((0..state.len()).map(pose));
        let mut shrinks = 0..LAST_SHRINKS;
        while !self.is_clear(&poses) {
            shrinks.next()?;
            for &slot in self.new {
                poses[slot] = Pose::new(poses[slot].at, poses[slot].degrees, 0.99 * poses[slot].size);
            }
        }
        while let Some(closer) = (0..poses.len()).find_map(|slot| self.with_put_back(&poses, slot)) {
            poses = closer;
        }
        Some(poses)
    }

    fn with_put_back(&self, poses: &[Pose], slot: usize) -> Option<Vec<Pose>> {
        if self.new.contains(&slot) || poses[slot] == self.wanted[slot] {
            return None;
        }
        let mut closer = poses.to_vec();
        closer[slot] = self.wanted[slot];
        self.is_clear(&closer).then_some(closer)
    }

    /// A clash that a hand has left between two other symbols is not for this to mend.
    fn is_clear(&self, poses: &[Pose]) -> bool {
        let is_untouched = |slot: usize| !self.new.contains(&slot) && poses[slot] == self.wanted[slot];
        let placed = self.shapes.iter().map(|shape| &shape.room).zip(poses.iter().copied());
        measure(self.style.shape, self.style.spacing, placed).clashes.iter().all(|clash| match *clash {
            Clash::Gap { first, second, .. } => is_untouched(first) && is_untouched(second),
            Clash::Margin { symbol, .. } => is_untouched(symbol),
        })
    }

    /// Whether every symbol has this share of its wanted size.
    fn reaches(&self, share: f64, poses: &[Pose]) -> bool {
        let enough = if self.style.is_plain { ENOUGH_IN_PLAIN_LETTERING } else { share };
        let least = self.style.least_size.max(ILLEGIBLE_MM);
        let mut pairs = poses.iter().zip(&self.wanted);
        pairs.all(|(pose, wanted)| pose.size >= (enough * wanted.size).max(least.min(wanted.size)))
    }

    fn variables(&self, pose: &Pose) -> Variables {
        let log_size = libm::log(pose.size / self.unit);
        [pose.at.x / self.unit, pose.at.y / self.unit, pose.degrees.to_radians(), log_size]
            .map(|one| one as f32)
    }

    fn pose(&self, variables: &Variables) -> Pose {
        let [x, y, turn, log_size] = variables.map(f64::from);
        Pose::new(
            Point::new(x * self.unit, y * self.unit),
            turn.to_degrees(),
            libm::exp(log_size) * self.unit,
        )
    }
}

/// Symbols that press on each other, and are each drawn to a goal.
struct Springs<'a> {
    energy: Energy<'a>,
    descent: Descent,
    goals: Vec<Variables>,
}

impl Springs<'_> {
    fn relax(&mut self, regime: &Regime, holds: &[Variables], state: &mut [Variables]) {
        let cost = |state: &[Variables], gradient: &mut [Variables]| {
            let mut cost = regime.stiffness * self.energy.shortfall(regime, state, gradient);
            for (at, slope) in gradient.as_flattened_mut().iter_mut().enumerate() {
                let hold = holds.as_flattened()[at];
                if hold == FIXED {
                    *slope = 0.0;
                    continue;
                }
                let stray = state.as_flattened()[at] - self.goals.as_flattened()[at];
                cost += hold * stray * stray;
                *slope = 2.0 * (regime.stiffness * *slope + hold * stray);
            }
            cost
        };
        self.descent.run(state, regime.stride, cost, |spent, _| spent >= STEPS);
    }
}
