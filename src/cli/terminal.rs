//! All printing: results on stdout; progress, warnings and errors on stderr.

use std::{
    fmt::Display,
    io::{self, Write},
};

use indicatif::{ProgressBar, ProgressStyle};

use crate::common::{messages::*, progress::Progress};

/// Prints a result and ends its line. A reader that has gone, as `head` does, is no fault.
pub fn say(text: impl Display) -> Result<()> {
    match writeln!(io::stdout().lock(), "{text}") {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::io(text!("cannot-write-output"), &cause))
        }
        _ => Ok(()),
    }
}

pub fn say_json(value: &impl serde::Serialize) -> Result<()> {
    say(serde_json::to_string_pretty(value).map_err(Error::foreign)?)
}

pub fn warn(warnings: &[Warning]) {
    Warning::condensed(warnings).iter().for_each(|warning| remark(format_args!("warning: {warning}")));
}

pub fn refuse(error: &Error) {
    remark(format_args!("error: {error}"));
}

/// Prints to stderr; if that is closed, there is nowhere left to complain.
pub fn remark(text: impl Display) {
    let _ = writeln!(io::stderr().lock(), "{text}");
}

/// A progress bar that shows only on a terminal, and is gone once dropped.
pub struct Bar(ProgressBar);

impl Bar {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{msg:22} {bar:32} {percent:>3}%");
        Self(ProgressBar::new(1).with_style(style.expect("the template is well formed")))
    }
}

impl Progress for Bar {
    fn report(&self, task: &str, done: usize, total: usize) {
        if done == 0 {
            self.0.set_length(total as u64);
            self.0.set_message(task.to_owned());
        }
        self.0.set_position(done as u64);
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
