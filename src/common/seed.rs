//! All randomness starts here, so that a seed fixes the result on any number of threads.

use rand::SeedableRng;

/// Unlike `StdRng`, this generator is the same on every platform and in every version.
pub type Rng = rand::rngs::Xoshiro256PlusPlus;

pub const DEFAULT_SEED: u64 = 1;

/// The independent stream for one piece of work, such as `("layout", card)`.
pub fn stream(seed: u64, purpose: &str, index: u64) -> Rng {
    let mut hasher = blake3::Hasher::new();
    hasher.update(&seed.to_le_bytes()).update(&index.to_le_bytes()).update(purpose.as_bytes());
    Rng::from_seed(*hasher.finalize().as_bytes())
}
