//! How long work tells its caller where it is, and learns that it should stop.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::{
    diag::{Result, bail},
    language::Language,
    messages::Part,
};

/// Hears how far work has come. It is called from several threads; `()` hears nothing.
pub trait Progress: Sync {
    /// `done` of the `total` steps of `task` are finished.
    fn report(&self, _task: &str, _done: usize, _total: usize) {}

    /// Whether to give the work up at its next step.
    fn is_cancelled(&self) -> bool {
        false
    }

    /// The language in which tasks are named.
    #[doc(hidden)]
    fn language(&self) -> Language {
        Language::English
    }
}

impl Progress for () {}

/// Counts the steps of one task across threads.
pub struct Task<'a> {
    listener: &'a dyn Progress,
    name: String,
    done: AtomicUsize,
    total: usize,
}

impl<'a> Task<'a> {
    pub fn start(listener: &'a dyn Progress, name: impl Part, total: usize) -> Self {
        let name = name.text().in_language(listener.language());
        listener.report(&name, 0, total);
        Self { listener, name, done: AtomicUsize::new(0), total }
    }

    /// Runs a step for each item, on all cores.
    pub fn map<I: Send, T: Send>(
        &self,
        items: impl IntoIterator<Item = I>,
        work: impl Fn(I) -> T + Sync,
    ) -> Result<Vec<T>> {
        super::parallel::map(items, |item| self.step(|| work(item))).into_iter().collect()
    }

    /// Runs one step, unless the work has been cancelled.
    pub fn step<T>(&self, work: impl FnOnce() -> T) -> Result<T> {
        if self.listener.is_cancelled() {
            bail!("cancelled");
        }
        let result = work();
        self.listener.report(&self.name, self.done.fetch_add(1, Ordering::Relaxed) + 1, self.total);
        Ok(result)
    }
}
