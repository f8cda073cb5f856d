//! Where the studio keeps its files.

use std::path::Path;

use crate::common::{messages::*, world::World};

/// A world that can be written to.
pub trait Store: World {
    /// Whole or not at all.
    fn write(&self, name: &Path, bytes: &[u8]) -> Result<()>;

    fn remove(&self, name: &Path);

    /// Whether its files will be gone when the studio stops.
    fn is_temporary(&self) -> bool {
        false
    }

    /// Whether it is a browser's storage, which no other program can read.
    fn is_in_browser(&self) -> bool {
        false
    }
}
