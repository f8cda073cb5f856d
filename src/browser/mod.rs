//! Puts the studio in a web worker. The other half is `web/page/worker.js`.

mod cutter;
mod extras;
mod host;
mod storage;

use std::sync::Arc;

use http::{Request, header};
use wasm_bindgen::prelude::*;

use crate::{
    common::{language::Language, messages::Part, progress::Progress},
    studio::{History, Session, body_limit},
    symbols::built_in,
    typeset::emoji,
    vision::Models,
};

/// Enough for the photos of a classic deck.
const FIRST_ROOM: usize = 160 << 20;

struct Reporter;

impl Progress for Reporter {
    fn report(&self, task: &str, done: usize, total: usize) {
        host::report(task, done, total);
    }

    fn is_cancelled(&self) -> bool {
        host::is_overtaken()
    }

    fn language(&self) -> Language {
        Language::accepted(&host::language())
    }
}

#[wasm_bindgen]
pub struct Studio {
    session: Session,
    /// As it was when all that the session had written was last stored.
    stored: History,
}

#[wasm_bindgen]
pub struct Reply(http::Response<Vec<u8>>);

#[wasm_bindgen]
impl Studio {
    /// Picks up what the host has stored.
    #[wasm_bindgen(constructor)]
    pub fn new(emoji_names: String, picture_names: String) -> Result<Self, JsError> {
        emoji::source::PICTURES.provide(emoji_names, extras::emoji);
        built_in::further::PICTURES.provide(picture_names, extras::pictures);
        // Each time that a module's memory grows, the browser collects its garbage. Untouched room costs nothing.
        let mut room = Vec::<u8>::new();
        let _ = room.try_reserve(FIRST_ROOM);
        drop(std::hint::black_box(room));
        Self::after(None)
    }

    /// A session on what the host has stored now, with this one's undo history.
    pub fn successor(&self) -> Result<Self, JsError> {
        Self::after(Some(self.stored.clone()))
    }

    fn after(earlier: Option<History>) -> Result<Self, JsError> {
        let session =
            Session::new(Arc::new(storage::Storage::new()), Models::new(extras::FetchedModels), earlier);
        let session = session
            .map_err(|fault| JsError::new(&fault.text().in_language(Reporter.language())))?
            .heard_by(&Reporter);
        Ok(Self { stored: session.history(), session })
    }

    /// The host has stored all that was written.
    pub fn confirm(&mut self) {
        self.stored = self.session.history();
    }

    /// The most bytes that may be sent to this address.
    pub fn limit(address: &str) -> Result<f64, JsError> {
        Ok(body_limit(&address.parse()?) as f64)
    }

    pub fn too_large(address: &str) -> Result<Reply, JsError> {
        Ok(Reply(crate::studio::too_large(&address.parse()?, Reporter.language())))
    }

    pub fn handle(&self, method: &str, address: &str, body: &[u8]) -> Result<Reply, JsError> {
        // No other site can reach a worker, so any body may pass for JSON.
        let request = Request::builder()
            .method(method)
            .uri(address)
            .header(header::CONTENT_TYPE, "application/json")
            .header(header::ACCEPT_LANGUAGE, host::language());
        Ok(Reply(self.session.handle(&request.body(body)?)))
    }
}

#[wasm_bindgen]
impl Reply {
    pub fn status(&self) -> u16 {
        self.0.status().as_u16()
    }

    pub fn header(&self, name: &str) -> Option<String> {
        Some(self.0.headers().get(name)?.to_str().ok()?.to_owned())
    }

    /// In pieces, so that a large one is never held twice.
    pub fn send_body(self) {
        self.0.body().chunks(1 << 22).for_each(host::take);
    }
}
