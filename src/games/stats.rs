//! Counts, and what can be said from them.

use std::collections::BTreeMap;

use super::run::Tally;

/// Standard errors on either side of a 95% interval.
const Z_95: f64 = 1.959_964;

/// How often each whole number came up.
#[derive(Debug, Clone, Default)]
pub struct Histogram(Vec<u64>);

impl Histogram {
    #[inline]
    pub(super) fn add(&mut self, value: usize) {
        if value >= self.0.len() {
            self.0.resize(value + 1, 0);
        }
        self.0[value] += 1;
    }

    fn total(&self) -> u64 {
        self.0.iter().sum()
    }

    /// The share of the observations that were `value`.
    pub fn share(&self, value: usize) -> Share {
        Share::new(self.0.get(value).copied().unwrap_or(0), self.total())
    }

    pub fn distribution(&self) -> Distribution {
        let total = self.total();
        Distribution::new(self.0.iter().map(|&count| count as f64 / total as f64), Some(total))
    }
}

impl Tally for Histogram {
    fn merge(&mut self, other: Self) {
        self.0.merge(other.0);
    }
}

/// An observed share with its 95% interval.
#[derive(Debug, Clone, Copy)]
pub struct Share {
    pub value: f64,
    pub interval: [f64; 2],
}

impl Share {
    /// Wilson's interval, which stays honest for few trials and for shares near 0 or 1.
    fn new(count: u64, trials: u64) -> Self {
        let value = count as f64 / trials as f64;
        let pull = Z_95 * Z_95 / trials as f64;
        let centre = (value + pull / 2.0) / (1.0 + pull);
        let margin = (pull * value * (1.0 - value) + pull * pull / 4.0).sqrt() / (1.0 + pull);
        Self { value, interval: [(centre - margin).clamp(0.0, value), (centre + margin).clamp(value, 1.0)] }
    }
}

/// The shares of the values that a count takes, observed or exact.
#[derive(Debug, Clone, serde::Serialize)]
pub struct Distribution {
    #[serde(skip)]
    pub mean: f64,
    /// The 95% interval of the mean; an exact result or a single game has none.
    #[serde(rename = "mean_ci95")]
    pub interval: Option<[f64; 2]>,
    pub sd: f64,
    /// The smallest of the commonest values.
    pub mode: usize,
    pub min: usize,
    pub max: usize,
    /// Values that never occur are left out.
    #[serde(rename = "distribution")]
    pub shares: BTreeMap<usize, f64>,
}

impl Distribution {
    /// From the shares of 0, 1, 2 and so on; `samples` is `None` if they are exact.
    pub(super) fn new(shares: impl IntoIterator<Item = f64>, samples: Option<u64>) -> Self {
        let shares: BTreeMap<usize, f64> =
            shares.into_iter().enumerate().filter(|&(_, share)| share > 0.0).collect();
        let mean: f64 = shares.iter().map(|(&value, share)| value as f64 * share).sum();
        let variance: f64 = shares.iter().map(|(&value, share)| (value as f64 - mean).powi(2) * share).sum();
        let margin = samples.filter(|&n| n > 1).map(|n| Z_95 * (variance / (n - 1) as f64).sqrt());
        Self {
            mean,
            interval: margin.map(|margin| [mean - margin, mean + margin]),
            sd: variance.sqrt(),
            mode: shares.iter().rev().max_by(|a, b| a.1.total_cmp(b.1)).map_or(0, |(&value, _)| value),
            min: shares.keys().next().copied().unwrap_or(0),
            max: shares.keys().next_back().copied().unwrap_or(0),
            shares,
        }
    }

    pub fn share(&self, value: usize) -> f64 {
        self.shares.get(&value).copied().unwrap_or(0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counted(values: &[usize]) -> Distribution {
        let mut histogram = Histogram::default();
        values.iter().for_each(|&value| histogram.add(value));
        histogram.distribution()
    }

    #[test]
    fn a_sample_is_summarised() {
        let sample = counted(&[2, 4, 4, 4, 5, 5, 7, 9]);
        assert_eq!((sample.mean, sample.sd, sample.mode, sample.min, sample.max), (5.0, 2.0, 4, 2, 9));
        assert!((sample.interval.unwrap()[1] - 6.4816).abs() < 1e-4);
        assert_eq!(counted(&[3, 8]).mode, 3);
        assert_eq!(counted(&[3]).interval, None);
    }

    #[test]
    fn intervals_are_wilsons() {
        for (count, trials, expected) in [(50, 100, [0.4038, 0.5962]), (0, 10, [0.0, 0.2775])] {
            let [low, high] = Share::new(count, trials).interval;
            assert!((low - expected[0]).abs() < 1e-4 && (high - expected[1]).abs() < 1e-4, "{low} {high}");
        }
    }
}
