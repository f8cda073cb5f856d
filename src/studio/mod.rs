//! The studio: a local web page, and a second thin front over `build`.
//!
//! A `project` is what the user has chosen. The `session` keeps its history and turns the newest
//! one into a `proof` by writing a template into the `store` and building from that, exactly as
//! the command line would. The page is sent a `view` of the proof, and sends back `change`s.

mod change;
mod download;
mod guard;
mod images;
mod import;
mod inbox;
mod project;
mod proof;
mod routes;
mod session;
mod store;
#[cfg(test)]
mod tests;
mod view;

use std::{
    io,
    net::{Ipv4Addr, TcpListener},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use crate::{Error, Result, Warning};
use session::Session;
use store::Store;

/// The same every time, so that a bookmark works.
const USUAL_PORT: u16 = 5757;

pub struct Server {
    listener: TcpListener,
    port: u16,
    session: Session,
}

impl Server {
    /// Listens on this computer only, and picks up the project of the last run.
    pub fn bind(port: Option<u16>, warnings: &mut Vec<Warning>) -> Result<Self> {
        let listen = |port: u16| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let listener =
            port.map_or_else(|| listen(USUAL_PORT).or_else(|_| listen(0)), listen).map_err(|cause| {
                let why = match cause.kind() {
                    io::ErrorKind::AddrInUse => "another program is using it".to_owned(),
                    _ => cause.to_string(),
                };
                Error::new(format!("cannot listen on port {}: {why}", port.unwrap_or(USUAL_PORT)))
                    .with_hint("use --port 0 for any free port")
            })?;
        let port = listener.local_addr().map_err(stopped)?.port();
        Ok(Self { listener, port, session: Session::new(Store::usual(warnings)?, warnings) })
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/", self.port)
    }

    /// Serves until the process is stopped.
    pub fn run(self) -> Result<()> {
        let Self { listener, port, session } = self;
        let serve = async {
            listener.set_nonblocking(true)?;
            axum::serve(tokio::net::TcpListener::from_std(listener)?, routes::router(Arc::new(session), port))
                .await
        };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        runtime.and_then(|runtime| runtime.block_on(serve)).map_err(stopped)
    }
}

fn stopped(cause: io::Error) -> Error {
    Error::new(format!("the studio cannot run: {cause}"))
}

/// What is guarded here is replaced whole, so a panic cannot leave it half changed.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
