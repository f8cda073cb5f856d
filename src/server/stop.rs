//! Waits for the user to stop the studio, so that it can clear up after itself.

use std::{future::poll_fn, io, task::Poll};

/// Ctrl+C, the closing of its window, or a request to end. It listens from the call, which needs a runtime.
#[cfg(unix)]
pub fn requested() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut signals =
        [signal(SignalKind::interrupt())?, signal(SignalKind::hangup())?, signal(SignalKind::terminate())?];
    Ok(poll_fn(move |context| {
        let has_come = signals.iter_mut().any(|signal| signal.poll_recv(context).is_ready());
        if has_come { Poll::Ready(()) } else { Poll::Pending }
    }))
}

#[cfg(windows)]
pub fn requested() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    let mut close = tokio::signal::windows::ctrl_close()?;
    Ok(poll_fn(move |context| {
        let has_come = interrupt.poll_recv(context).is_ready() || close.poll_recv(context).is_ready();
        if has_come { Poll::Ready(()) } else { Poll::Pending }
    }))
}
