//! Puts the studio behind a port of this computer, and keeps its files in the user's data folder.

mod folder;
mod guard;
#[cfg(test)]
mod tests;

use std::{
    convert::Infallible,
    io,
    net::{Ipv4Addr, TcpListener},
    sync::Arc,
};

use http::{Request, Response};
use http_body_util::{BodyExt, Full, Limited};
use hyper::{
    body::{Body, Bytes},
    server::conn::http1,
    service::service_fn,
};
use hyper_util::rt::TokioIo;

use crate::{
    common::messages::*,
    disk,
    studio::{self, Session},
    vision::Models,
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
    pub fn bind(port: Option<u16>, models: Arc<Models>, warnings: &mut Vec<Warning>) -> Result<Self> {
        let listen = |port: u16| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let listener =
            port.map_or_else(|| listen(USUAL_PORT).or_else(|_| listen(0)), listen).map_err(|cause| {
                let is_in_use = cause.kind() == io::ErrorKind::AddrInUse;
                error!(
                    "cannot-listen",
                    port = port.unwrap_or(USUAL_PORT),
                    is_in_use,
                    cause = cause.to_string()
                )
            })?;
        let port = listener.local_addr().map_err(stopped)?.port();
        Ok(Self {
            listener,
            port,
            session: Arc::new(folder::session(disk::data_folder(), models, warnings)?),
        })
    }

    pub fn address(&self) -> String {
        address(self.port)
    }

    /// That of a studio which was started before this one, and has the user's decks.
    pub fn earlier_address(&self) -> Option<String> {
        (self.session.is_temporary() && self.port != USUAL_PORT).then(|| address(USUAL_PORT))
    }

    /// Serves until the process is stopped.
    pub fn run(self) -> Result<()> {
        let Self { listener, port, session } = self;
        let serve = async {
            listener.set_nonblocking(true)?;
            let listener = tokio::net::TcpListener::from_std(listener)?;
            loop {
                // A connection that fails is the browser's to try again.
                let Ok((stream, _)) = listener.accept().await else { continue };
                let session = session.clone();
                let service = service_fn(move |request| answer(session.clone(), port, request));
                tokio::spawn(http1::Builder::new().serve_connection(TokioIo::new(stream), service));
            }
        };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        runtime.and_then(|runtime| runtime.block_on(serve)).map_err(stopped)
    }
}

fn address(port: u16) -> String {
    format!("http://127.0.0.1:{port}/")
}

fn stopped(cause: io::Error) -> Error {
    error!("studio-cannot-run", cause = cause.to_string())
}

async fn answer(
    session: Arc<Session>,
    port: u16,
    request: Request<impl Body<Error: std::error::Error + Send + Sync + 'static>>,
) -> Result<Response<Full<Bytes>>, Infallible> {
    let response = match guard::refusal(&request, port) {
        Some(refusal) => refusal,
        None => {
            let (head, body) = request.into_parts();
            let limit = studio::body_limit(&head.uri);
            let fits = body.size_hint().lower() <= limit;
            let whole = if fits { Limited::new(body, limit as usize).collect().await.ok() } else { None };
            match whole.map(|whole| whole.to_bytes()) {
                Some(bytes) => handle(session, head, bytes).await,
                None => studio::too_large(&head.uri),
            }
        }
    };
    Ok(guard::secured(response).map(Full::from))
}

async fn handle(session: Arc<Session>, head: http::request::Parts, bytes: Bytes) -> Response<Vec<u8>> {
    // Slow work runs off the thread that takes requests.
    let work = tokio::task::spawn_blocking(move || session.handle(&Request::from_parts(head, &bytes[..])));
    work.await.unwrap_or_else(|_| studio::own_fault())
}
