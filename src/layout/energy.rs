//! The cost of an arrangement, and its gradient.
//!
//! Lengths are in units of about one symbol, so the same constants serve every card. The cost is
//! the squared shortfall of every gap and margin, less the logarithm of the inked area, plus a
//! spring that holds each symbol's size in proportion to the others.

use kurbo::Point;

use super::{
    Shape,
    body::{Body, LANES, Rim},
};

/// A symbol's x, y, turn and logarithm of size.
pub type Variables = [f32; 4];
pub const TURN: usize = 2;
pub const LOG_SIZE: usize = 3;

pub struct Member<'a> {
    pub body: &'a Body<'a>,
    pub planned_log_size: f32,
}

/// What changes between the phases of a search.
#[derive(Clone, Copy)]
pub struct Regime {
    pub stiffness: f32,
    pub gap: f32,
    /// What is asked on top of a moat.
    pub slack: f32,
    /// How firmly sizes keep their planned proportions.
    pub spring: f32,
    /// The farthest that a rim moves in one step.
    pub stride: f32,
    /// The card less its margin.
    pub room: Shape,
    pub least_size: f32,
    pub fine: bool,
}

pub struct Energy<'a> {
    pub members: Vec<Member<'a>>,
    /// The largest angle either way in radians, or `None` for a free turn.
    turn_limit: Option<f32>,
    frames: Vec<Frame>,
    near: Vec<[f32; 2]>,
}

#[derive(Clone, Copy, Default)]
struct Frame {
    x: f32,
    y: f32,
    cos: f32,
    sin: f32,
    size: f32,
}

impl<'a> Energy<'a> {
    pub fn new(members: Vec<Member<'a>>, turn_limit: Option<f32>) -> Self {
        let groups = members.iter().map(|m| m.body.fine.groups.len().max(m.body.rough.groups.len())).max();
        Self {
            frames: vec![Frame::default(); members.len()],
            near: vec![[0.0; 2]; groups.unwrap_or(0) * LANES + 1],
            members,
            turn_limit,
        }
    }

    /// The angle that a turn variable stands for, and its derivative. A limited turn swings to and fro.
    pub fn angle(&self, turn: f32) -> (f32, f32) {
        match self.turn_limit {
            None => (turn, 1.0),
            Some(limit) if limit > 0.0 => (limit * libm::sinf(turn / limit), libm::cosf(turn / limit)),
            Some(_) => (0.0, 0.0),
        }
    }

    pub fn total(&mut self, regime: &Regime, state: &[Variables], gradient: &mut [Variables]) -> f32 {
        self.pose(state);
        gradient.fill([0.0; 4]);
        let mut shortfall = 0.0;
        for first in 0..state.len() {
            shortfall += self.against_edge(regime, first, gradient);
            for second in 0..first {
                shortfall += self.between(regime, first, second, gradient);
            }
        }

        let count = state.len() as f32;
        let ink = |index: usize| self.members[index].body.solidity * self.frames[index].size.powi(2);
        let drift = |index: usize| state[index][LOG_SIZE] - self.members[index].planned_log_size;
        let all_ink: f32 = (0..state.len()).map(ink).sum();
        let mean_drift = (0..state.len()).map(drift).sum::<f32>() / count;
        let mut cost = regime.stiffness * shortfall - count / 2.0 * libm::logf(all_ink);
        for (index, slope) in gradient.iter_mut().enumerate() {
            let (stray, size) = (drift(index) - mean_drift, self.frames[index].size);
            let too_small = (regime.least_size - size).max(0.0);
            cost += regime.spring * stray * stray + regime.stiffness * too_small * too_small;
            slope[TURN] *= self.angle(state[index][TURN]).1;
            slope[LOG_SIZE] -= too_small * size;
            *slope = slope.map(|part| 2.0 * regime.stiffness * part);
            slope[LOG_SIZE] += 2.0 * regime.spring * stray - count * ink(index) / all_ink;
        }
        cost
    }

    /// Of `turns`, the one at which a symbol presses least on its neighbours.
    pub fn easiest_turn(&mut self, regime: &Regime, state: &[Variables], index: usize, turns: &[f32]) -> f32 {
        self.pose(state);
        let mut unused = vec![[0.0; 4]; state.len()];
        let mut best = (f32::INFINITY, state[index][TURN]);
        for &turn in turns {
            (self.frames[index].sin, self.frames[index].cos) = libm::sincosf(self.angle(turn).0);
            let mut shortfall = self.against_edge(regime, index, &mut unused);
            for other in (0..state.len()).filter(|&other| other != index) {
                shortfall += self.between(regime, index, other, &mut unused);
            }
            if shortfall < best.0 {
                best = (shortfall, turn);
            }
        }
        best.1
    }

    /// Of `spots`, the one farthest from the edge and from every symbol but `ignored`.
    pub fn emptiest_spot(
        &mut self,
        regime: &Regime,
        state: &[Variables],
        ignored: usize,
        spots: &[[f32; 2]],
    ) -> [f32; 2] {
        self.pose(state);
        let clearance = |&[x, y]: &[f32; 2]| {
            let mut least = regime.room.depth(Point::new(x.into(), y.into())) as f32 + regime.gap;
            for (index, (frame, member)) in self.frames.iter().zip(&self.members).enumerate() {
                let (dx, dy) = ((x - frame.x) / frame.size, (y - frame.y) / frame.size);
                if index != ignored
                    && dx * dx + dy * dy < (member.body.reach + least.max(0.0) / frame.size).powi(2)
                {
                    let local = (dx * frame.cos + dy * frame.sin, dy * frame.cos - dx * frame.sin);
                    least = least.min(member.body.field.sampler()(local.0, local.1)[0] * frame.size);
                }
            }
            least
        };
        let rated = spots.iter().map(|spot| (clearance(spot), *spot));
        rated.max_by(|a, b| a.0.total_cmp(&b.0)).map_or([0.0; 2], |(_, spot)| spot)
    }

    fn pose(&mut self, state: &[Variables]) {
        for (index, &[x, y, turn, log_size]) in state.iter().enumerate() {
            let (sin, cos) = libm::sincosf(self.angle(turn).0);
            self.frames[index] = Frame { x, y, cos, sin, size: libm::expf(log_size) };
        }
    }

    fn rim(&self, regime: &Regime, index: usize) -> &'a Rim {
        let body = self.members[index].body;
        if regime.fine { &body.fine } else { &body.rough }
    }

    /// Like the two below: returns the squared shortfall, and adds half of its gradient.
    fn against_edge(&mut self, regime: &Regime, index: usize, gradient: &mut [Variables]) -> f32 {
        let frame = self.frames[index];
        let centre_depth = regime.room.depth(Point::new(frame.x.into(), frame.y.into())) as f32;
        if centre_depth > self.members[index].body.reach * frame.size {
            return 0.0;
        }
        let safe = (regime.room.size().min_side() as f32 / 2.0).powi(2);
        let placing = [frame.cos * frame.size, frame.sin * frame.size, frame.x, frame.y];
        let count = gather(self.rim(regime, index), placing, &mut self.near, |x, y| x * x + y * y > safe);
        let (mut sum, slope) = (0.0, &mut gradient[index]);
        for &[x, y] in &self.near[..count] {
            let (depth, outward) = regime.room.depth_and_outward(Point::new(x.into(), y.into()));
            let short = (-depth as f32).max(0.0);
            let (push_x, push_y) = (short * outward.x as f32, short * outward.y as f32);
            let (arm_x, arm_y) = (x - frame.x, y - frame.y);
            sum += short * short;
            add(slope, [push_x, push_y, arm_x * push_y - arm_y * push_x, arm_x * push_x + arm_y * push_y]);
        }
        sum
    }

    #[inline]
    fn between(&mut self, regime: &Regime, first: usize, second: usize, gradient: &mut [Variables]) -> f32 {
        let reach = |index: usize| self.members[index].body.reach * self.frames[index].size;
        let (a, b) = (self.frames[first], self.frames[second]);
        let moat = |index: usize| self.members[index].body.moat * self.frames[index].size;
        let wider = if moat(first) > moat(second) { first } else { second };
        let (moat, gap) = (moat(wider), regime.gap.max(moat(wider) + regime.slack));
        if (a.x - b.x).powi(2) + (a.y - b.y).powi(2) > (reach(first) + reach(second) + gap).powi(2) {
            return 0.0;
        }
        let one = self.rim_in_field(regime, gap, (first, second), gradient);
        let other = self.rim_in_field(regime, gap, (second, first), gradient);
        // A moat grows with its symbol.
        if gap > regime.gap {
            gradient[wider][LOG_SIZE] += (one.1 + other.1) * moat;
        }
        one.0 + other.0
    }

    /// Works in the host's own coordinates, where its field is tabulated. Also returns the plain shortfall.
    fn rim_in_field(
        &mut self,
        regime: &Regime,
        gap: f32,
        (guest, host): (usize, usize),
        gradient: &mut [Variables],
    ) -> (f32, f32) {
        let (from, to, body) = (self.frames[guest], self.frames[host], self.members[host].body);
        let (ratio, gap) = (from.size / to.size, gap / to.size);
        let (dx, dy) = ((from.x - to.x) / to.size, (from.y - to.y) / to.size);
        let (guest_x, guest_y) = (dx * to.cos + dy * to.sin, dy * to.cos - dx * to.sin);
        let (cos, sin) = (from.cos * to.cos + from.sin * to.sin, from.sin * to.cos - from.cos * to.sin);
        let [left, top, right, bottom] = body.bounds;
        let (left, top, right, bottom, radius) =
            (left - gap, top - gap, right + gap, bottom + gap, body.reach + gap);
        let is_near = |x: f32, y: f32| {
            (x > left) & (x < right) & (y > top) & (y < bottom) & (x * x + y * y < radius * radius)
        };
        let placing = [cos * ratio, sin * ratio, guest_x, guest_y];
        let count = gather(self.rim(regime, guest), placing, &mut self.near, is_near);

        let sample = body.field.sampler();
        let (mut sum, mut plain, mut force) = (0.0, 0.0, [0.0; 4]);
        for &[x, y] in &self.near[..count] {
            let [distance, slope_x, slope_y] = sample(x, y);
            let short = if distance < gap { gap - distance } else { 0.0 };
            let (push_x, push_y) = (short * slope_x, short * slope_y);
            sum += short * short;
            plain += short;
            add(&mut force, [push_x, push_y, x * push_y - y * push_x, x * push_x + y * push_y]);
        }
        let ([push_x, push_y, torque, spread], area) = (force, to.size * to.size);
        let (world_x, world_y) =
            ((push_x * to.cos - push_y * to.sin) * to.size, (push_x * to.sin + push_y * to.cos) * to.size);
        let depth = gap * plain - sum;
        let guest_torque = torque - (guest_x * push_y - guest_y * push_x);
        let guest_spread = spread - (guest_x * push_x + guest_y * push_y);
        add(&mut gradient[guest], [-world_x, -world_y, -guest_torque * area, -guest_spread * area]);
        add(&mut gradient[host], [world_x, world_y, torque * area, (spread - depth) * area]);
        (sum * area, plain * to.size)
    }
}

#[inline]
fn add(sum: &mut Variables, part: Variables) {
    *sum = std::array::from_fn(|index| sum[index] + part[index]);
}

/// Turns, scales and moves a rim, and collects the points that pass `keep`. It does not branch,
/// since whether a point passes cannot be predicted.
#[inline]
fn gather(
    rim: &Rim,
    [cos, sin, x, y]: [f32; 4],
    kept: &mut [[f32; 2]],
    keep: impl Fn(f32, f32) -> bool,
) -> usize {
    let mut count = 0;
    for [xs, ys] in &rim.groups {
        let moved_x: [f32; LANES] = std::array::from_fn(|lane| x + xs[lane] * cos - ys[lane] * sin);
        let moved_y: [f32; LANES] = std::array::from_fn(|lane| y + xs[lane] * sin + ys[lane] * cos);
        let passes: [u32; LANES] = std::array::from_fn(|lane| keep(moved_x[lane], moved_y[lane]).into());
        if passes != [0; LANES] {
            for lane in 0..LANES {
                kept[count] = [moved_x[lane], moved_y[lane]];
                count += passes[lane] as usize;
            }
        }
    }
    count
}
