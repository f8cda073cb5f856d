//! What a worker offers. Each call returns at once, as the session has no way to wait.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = studioHost)]
extern "C" {
    /// Of every stored file.
    pub fn names() -> Vec<String>;

    pub fn length(name: &str) -> f64;

    /// `None` if it must not be read, or cannot be.
    pub fn read(name: &str, from: f64, most: f64) -> Option<Vec<u8>>;

    pub fn write(name: &str, bytes: &[u8]);

    pub fn remove(name: &str);

    #[wasm_bindgen(js_name = isTemporary)]
    pub fn is_temporary() -> bool;

    #[wasm_bindgen(js_name = isOnlyTab)]
    pub fn is_only_tab() -> bool;

    /// One of the files beside the page; `None` if it has never been fetched, and cannot be now.
    pub fn extra(name: &str) -> Option<Vec<u8>>;

    /// What a cutter has made of the chore with this name.
    pub fn parcel(chore: &str) -> Option<Vec<u8>>;

    /// Whether the user has made a change that this request is keeping waiting.
    #[wasm_bindgen(js_name = isOvertaken)]
    pub fn is_overtaken() -> bool;

    /// From a cutter: the chore as it was asked and with its cut, the parcel, and a small PNG of it.
    pub fn deliver(chore: &str, settled: &str, parcel: &[u8], thumbnail: &[u8]);

    /// A piece of a reply's body.
    pub fn take(bytes: &[u8]);

    /// The code of the language in which the page is shown.
    pub fn language() -> String;

    pub fn report(task: &str, done: usize, total: usize);
}
