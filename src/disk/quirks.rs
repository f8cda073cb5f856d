//! Failures that are only the way of some file system. Each rule takes the system's name, so any can test it.

use std::{env::consts::OS, io, thread, time::Duration};

/// The pauses double from this, and come to two and a half seconds.
const FIRST_PAUSE: Duration = Duration::from_millis(10);
const PAUSES: u32 = 8;

/// For a lock or a sync, which many network shares do not offer.
pub fn if_supported(outcome: io::Result<()>) -> io::Result<()> {
    outcome.or_else(|cause| if is_unsupported(&cause, OS) { Ok(()) } else { Err(cause) })
}

fn is_unsupported(cause: &io::Error, system: &str) -> bool {
    let codes: &[i32] = match system {
        // EINVAL, ENOTTY, ENOTSUP and ENOLCK. Rust syncs with F_FULLFSYNC, which few but local disks have.
        "macos" => &[22, 25, 45, 77],
        // EINVAL and ENOLCK.
        "linux" => &[22, 37],
        // ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
        "windows" => &[1, 50],
        _ => &[],
    };
    cause.kind() == io::ErrorKind::Unsupported || has_code(cause, codes)
}

/// For a move or a removal. On Windows a virus scanner or an indexer holds a fresh file for a moment.
pub fn patiently(step: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    retried(step, OS, thread::sleep)
}

fn retried(
    mut step: impl FnMut() -> io::Result<()>,
    system: &str,
    mut wait: impl FnMut(Duration),
) -> io::Result<()> {
    // ERROR_ACCESS_DENIED, ERROR_SHARING_VIOLATION, ERROR_LOCK_VIOLATION and ERROR_DIR_NOT_EMPTY.
    let may_pass = |cause: &io::Error| system == "windows" && has_code(cause, &[5, 32, 33, 145]);
    for pause in 0..PAUSES {
        match step() {
            Err(cause) if may_pass(&cause) => wait(FIRST_PAUSE * (1 << pause)),
            outcome => return outcome,
        }
    }
    step()
}

fn has_code(cause: &io::Error, codes: &[i32]) -> bool {
    cause.raw_os_error().is_some_and(|code| codes.contains(&code))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_may_lack_locks_and_syncs_but_not_room() {
        let is_excused = |code, system| is_unsupported(&io::Error::from_raw_os_error(code), system);
        assert!(is_excused(45, "macos") && is_excused(37, "linux") && is_excused(50, "windows"));
        assert!(!is_excused(28, "macos") && !is_excused(5, "linux") && !is_excused(112, "windows"));
        assert!(if_supported(Err(io::ErrorKind::Unsupported.into())).is_ok());
        assert!(if_supported(Err(io::ErrorKind::StorageFull.into())).is_err());
    }

    #[test]
    fn only_a_file_that_windows_holds_is_waited_for_and_not_for_ever() {
        let milliseconds = |system, code, failures: usize| {
            let mut causes = (0..failures).map(|_| io::Error::from_raw_os_error(code));
            let mut waited = 0;
            let outcome =
                retried(|| causes.next().map_or(Ok(()), Err), system, |pause| waited += pause.as_millis());
            outcome.map(|()| waited).map_err(|_| waited)
        };
        assert_eq!(milliseconds("windows", 32, 3), Ok(70));
        assert_eq!(milliseconds("windows", 5, 99), Err(2550));
        assert_eq!([milliseconds("windows", 2, 1), milliseconds("linux", 5, 1)], [Err(0); 2]);
    }
}
