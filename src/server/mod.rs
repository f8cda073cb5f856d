//! Puts the studio behind a port of this computer, and keeps its files in the user's data folder.

mod folder;
mod guard;
#[cfg(test)]
mod tests;

use std::{
    io,
    net::{Ipv4Addr, TcpListener},
    sync::Arc,
};

use axum::{
    body::{self, Body, HttpBody},
    extract::Request,
    handler::HandlerWithoutStateExt,
    response::Response,
};

use crate::{
    common::messages::*,
    studio::{self, Session},
};

/// The same every time, so that a bookmark works.
const USUAL_PORT: u16 = 5757;

pub struct Server {
    listener: TcpListener,
    port: u16,
    session: Arc<Session>,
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
                error!("cannot listen on port ", port.unwrap_or(USUAL_PORT), ": {why}";
                    "use --port 0 for any free port")
            })?;
        let port = listener.local_addr().map_err(stopped)?.port();
        Ok(Self { listener, port, session: Arc::new(folder::session(folder::data_folder(), warnings)?) })
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/", self.port)
    }

    /// Serves until the process is stopped.
    pub fn run(self) -> Result<()> {
        let Self { listener, port, session } = self;
        let handler = move |request| answer(session, port, request);
        let serve = async {
            listener.set_nonblocking(true)?;
            axum::serve(tokio::net::TcpListener::from_std(listener)?, handler.into_make_service()).await
        };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        runtime.and_then(|runtime| runtime.block_on(serve)).map_err(stopped)
    }
}

fn stopped(cause: io::Error) -> Error {
    error!("the studio cannot run: {cause}")
}

async fn answer(session: Arc<Session>, port: u16, request: Request) -> Response {
    let response = match guard::refusal(&request, port) {
        Some(refusal) => refusal,
        None => forward(session, request).await,
    };
    guard::secured(response).map(Body::from)
}

async fn forward(session: Arc<Session>, request: Request) -> Response<Vec<u8>> {
    let (head, body) = request.into_parts();
    let limit = studio::body_limit(&head.uri);
    let bytes =
        if body.size_hint().lower() > limit { None } else { body::to_bytes(body, limit as usize).await.ok() };
    let Some(bytes) = bytes else { return studio::too_large(&head.uri) };
    // Slow work runs off the thread that takes requests.
    let work = tokio::task::spawn_blocking(move || session.handle(&Request::from_parts(head, &bytes[..])));
    work.await.unwrap_or_else(|_| studio::own_fault())
}
