//! HTTP. These routes serve the studio's own page, and nothing else should rely on them.

use std::{future::poll_fn, io::Write, pin::Pin, sync::Arc};

use axum::{
    Json, Router,
    body::{Body, HttpBody},
    extract::{Path, Query, State},
    http::{StatusCode, header},
    middleware,
    response::{IntoResponse, Response},
    routing::{get, post},
};
use include_dir::{Dir, include_dir};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    change::{Change, Move},
    download, guard, images,
    inbox::{self, Upload},
    session::Session,
    view,
};
use crate::Error;

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/studio/page");

type Shared = State<Arc<Session>>;

pub fn router(session: Arc<Session>, port: u16) -> Router {
    Router::new()
        .route("/", get(|| page(Path("index.html".to_owned()))))
        .route("/page/{name}", get(page))
        .route("/api/view", get(show))
        .route("/api/change", post(change))
        .route("/api/check", post(check))
        .route("/api/upload", post(upload))
        .route("/api/image/{kind}/{name}", get(image))
        .route("/api/download/{kind}", get(save))
        .layer(middleware::from_fn_with_state(port, guard::check))
        .with_state(session)
}

struct Refusal(StatusCode, Error);

impl From<Error> for Refusal {
    fn from(fault: Error) -> Self {
        Self(StatusCode::UNPROCESSABLE_ENTITY, fault)
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.0, Json(view::refusal(&self.1))).into_response()
    }
}

fn not_found() -> Refusal {
    Refusal(StatusCode::NOT_FOUND, Error::new("there is no such file"))
}

/// Runs slow work off the thread that answers requests.
async fn aside<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
) -> Result<T, Refusal> {
    tokio::task::spawn_blocking(work).await.unwrap_or_else(|_| {
        let fault = Error::new("the studio met a fault of its own").with_hint("undo the last change");
        Err(Refusal(StatusCode::INTERNAL_SERVER_ERROR, fault))
    })
}

async fn page(Path(name): Path<String>) -> Result<impl IntoResponse, Refusal> {
    let file = PAGE.get_file(&name).ok_or_else(not_found)?;
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Ok(([(header::CONTENT_TYPE, kind)], file.contents()))
}

async fn show(State(session): Shared) -> Result<Json<Value>, Refusal> {
    aside(move || Ok(Json(view::of(&session)))).await
}

async fn change(State(session): Shared, Json(change): Json<Change>) -> Result<Json<Value>, Refusal> {
    aside(move || Ok(Json(json!(session.change(change)?)))).await
}

/// The clashes that a move would cause, without making it.
async fn check(State(session): Shared, Json(step): Json<Move>) -> Result<Json<Vec<Vec<usize>>>, Refusal> {
    aside(move || {
        let proof = session.proof();
        let made = proof.made_on(&step.basis)?;
        let card = made.deck.moved(step.card, step.slot, step.pose(), &made.job)?;
        Ok(Json(view::clashes(&made.deck, &card, &made.job)))
    })
    .await
}

#[derive(Deserialize)]
struct Labelled {
    label: String,
}

async fn upload(
    State(session): Shared,
    Query(Labelled { label }): Query<Labelled>,
    mut body: Body,
) -> Result<Json<u64>, Refusal> {
    let too_large = || Refusal(StatusCode::PAYLOAD_TOO_LARGE, inbox::too_large(&label));
    let mut room = inbox::limit(&label);
    if body.size_hint().lower() > room {
        return Err(too_large());
    }
    let mut file = session.store.scratch(&label)?;
    while let Some(frame) = poll_fn(|context| Pin::new(&mut body).poll_frame(context)).await {
        let frame = frame
            .map_err(|_| Error::new(format!("{label} did not arrive whole")).with_hint("add it again"))?;
        let bytes = frame.into_data().unwrap_or_default();
        room = room.checked_sub(bytes.len() as u64).ok_or_else(too_large)?;
        file.write_all(&bytes).map_err(|cause| Error::io("write into", session.store.folder(), &cause))?;
    }
    Ok(Json(session.receive(Upload { label, file: file.into_temp_path() })))
}

async fn image(
    State(session): Shared,
    Path((kind, name)): Path<(images::Kind, String)>,
) -> Result<impl IntoResponse, Refusal> {
    let draw = move || {
        Ok(images::png(&session.last_proof(), session.store.folder(), kind, &name)
            .ok_or_else(not_found)??)
    };
    let keeping = if kind == images::Kind::Face { "private, max-age=86400, immutable" } else { "no-store" };
    Ok(([(header::CONTENT_TYPE, "image/png"), (header::CACHE_CONTROL, keeping)], aside(draw).await?))
}

async fn save(State(session): Shared, Path(kind): Path<String>) -> Result<impl IntoResponse, Refusal> {
    let kind: download::Kind = serde_json::from_value(kind.into()).map_err(|_| not_found())?;
    let (name, bytes) = aside(move || Ok(download::file(&session, kind)?)).await?;
    let format = if name.ends_with(".pdf") { "application/pdf" } else { "application/zip" };
    let disposition = format!("attachment; filename=\"{name}\"");
    Ok(([(header::CONTENT_TYPE, format.to_owned()), (header::CONTENT_DISPOSITION, disposition)], bytes))
}
