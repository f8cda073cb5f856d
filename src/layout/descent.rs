//! Limited-memory BFGS (Nocedal and Wright, algorithm 7.4) with short steps, so that one symbol
//! does not jump through another. It is budgeted in evaluations, never by the clock.

use super::contact::Variables;

const MEMORY: usize = 5;
const FIRST_STEP: f32 = 0.02;

pub struct Descent {
    /// For each variable, how far the rim moves per unit of it, squared and inverted.
    ease: Vec<Variables>,
    gradient: Vec<Variables>,
    direction: Vec<Variables>,
    trial: Vec<Variables>,
    trial_gradient: Vec<Variables>,
    /// A ring of past steps, with the change of gradient over each and their product.
    history: [(Vec<Variables>, Vec<Variables>, f32); MEMORY],
}

impl Descent {
    /// `arms` holds each symbol's typical distance from its centre to its rim.
    pub fn new(arms: impl Iterator<Item = f32>) -> Self {
        let ease: Vec<Variables> = arms.map(|arm| [1.0, 1.0, 2.0 / (arm * arm), 0.5 / (arm * arm)]).collect();
        let zeros = || vec![[0.0; 4]; ease.len()];
        Self {
            gradient: zeros(),
            direction: zeros(),
            trial: zeros(),
            trial_gradient: zeros(),
            history: std::array::from_fn(|_| (zeros(), zeros(), 0.0)),
            ease,
        }
    }

    /// Lowers `cost` until `stop`, given the evaluations so far and the cost, says so.
    /// No rim moves farther than `stride` in a step. Returns the cost reached and the evaluations spent.
    pub fn run(
        &mut self,
        state: &mut [Variables],
        stride: f32,
        mut cost: impl FnMut(&[Variables], &mut [Variables]) -> f32,
        mut stop: impl FnMut(usize, f32) -> bool,
    ) -> (f32, usize) {
        let mut current = cost(state, &mut self.gradient);
        let (mut spent, mut steps) = (1, 0);
        let mut length = self.aim(steps, stride);
        while !stop(spent, current) {
            let slope = dot(&self.gradient, &self.direction) * length;
            if slope.is_nan() || slope > -1e-7 {
                break;
            }
            self.trial.copy_from_slice(state);
            add_scaled(&mut self.trial, length, &self.direction);
            let reached = cost(&self.trial, &mut self.trial_gradient);
            spent += 1;
            if reached < current {
                steps += usize::from(self.remember(steps, state));
                state.copy_from_slice(&self.trial);
                std::mem::swap(&mut self.gradient, &mut self.trial_gradient);
                current = reached;
                length = self.aim(steps, stride);
            } else {
                // The bottom of the parabola through what is known.
                length *= (-slope / (2.0 * (reached - current - slope))).clamp(0.1, 0.5);
            }
        }
        (current, spent)
    }

    /// Keeps the step just taken if the cost curved upwards along it.
    fn remember(&mut self, steps: usize, state: &[Variables]) -> bool {
        let along = |gradient: &[Variables]| dot(gradient, &self.direction);
        if along(&self.trial_gradient) <= 0.999 * along(&self.gradient) {
            return false;
        }
        let (step, change, product) = &mut self.history[steps % MEMORY];
        step.copy_from_slice(&self.trial);
        add_scaled(step, -1.0, state);
        change.copy_from_slice(&self.trial_gradient);
        add_scaled(change, -1.0, &self.gradient);
        *product = dot(step, change).max(1e-20);
        true
    }

    /// Sets the direction of the next step, and returns how far to go along it.
    fn aim(&mut self, steps: usize, stride: f32) -> f32 {
        let Self { direction, history, ease, gradient, .. } = self;
        direction.fill([0.0; 4]);
        add_scaled(direction, -1.0, gradient);
        let recent = (steps.saturating_sub(MEMORY)..steps).map(|step| step % MEMORY);
        let mut shares = [0.0; MEMORY];
        for slot in recent.clone().rev() {
            let (step, change, product) = &history[slot];
            shares[slot] = dot(step, direction) / product;
            add_scaled(direction, -shares[slot], change);
        }
        let scale = recent.clone().next_back().map_or(FIRST_STEP, |slot| {
            let (_, change, product) = &history[slot];
            product
                / change.as_flattened().iter().zip(ease.as_flattened()).map(|(c, e)| c * c * e).sum::<f32>()
        });
        for (part, ease) in direction.as_flattened_mut().iter_mut().zip(ease.as_flattened()) {
            *part *= scale * ease;
        }
        for slot in recent {
            let (step, change, product) = &history[slot];
            let share = shares[slot] - dot(change, direction) / product;
            add_scaled(direction, share, step);
        }
        let moves =
            direction.as_flattened().iter().zip(ease.as_flattened()).map(|(part, ease)| part * part / ease);
        (stride / moves.fold(0.0, f32::max).sqrt()).min(1.0)
    }
}

fn dot(a: &[Variables], b: &[Variables]) -> f32 {
    let lanes = a
        .iter()
        .zip(b)
        .fold([0.0; 4], |sum: Variables, (a, b)| std::array::from_fn(|i| sum[i] + a[i] * b[i]));
    lanes.iter().sum()
}

fn add_scaled(sum: &mut [Variables], factor: f32, part: &[Variables]) {
    sum.as_flattened_mut().iter_mut().zip(part.as_flattened()).for_each(|(sum, part)| *sum += factor * part);
}
