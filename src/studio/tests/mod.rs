//! The session, asked as the page asks it, on a store in memory.

mod advising;
mod amending;
mod chores;
mod counts;
mod cropping;
mod documents;
mod editing;
mod exporting;
mod failing;
mod keeping;
mod languages;
mod lists;
mod naming;
mod order;
mod packing;
mod page;
mod safety;
mod sheets;
mod showing;
mod supplying;

use std::{
    io::{self, Cursor, Read, Write},
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex,
        atomic::{AtomicUsize, Ordering},
    },
};

use http::{Request, Response, StatusCode};
use serde_json::{Value, json};

use super::{Session, Store};
use crate::{
    common::world::{Kind, Tree, World, in_memory},
    material::Material,
    vision::Models,
};

struct Memory {
    files: Mutex<Tree<Vec<u8>>>,
    /// Counts reads as they begin.
    reads: AtomicUsize,
    /// Reads wait for as long as a test holds this.
    gate: Mutex<()>,
}

impl World for Memory {
    fn kind(&self, path: &Path) -> io::Result<Kind> {
        self.files.lock().unwrap().kind(path)
    }

    fn start(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        self.reads.fetch_add(1, Ordering::SeqCst);
        drop(self.gate.lock().unwrap());
        self.files.lock().unwrap().start(path, most)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.files.lock().unwrap().list(folder)
    }
}

impl Store for Memory {
    fn piece(&self, name: &Path, from: u64, most: u64) -> io::Result<Vec<u8>> {
        Ok(self.start(name, from + most)?.get(from as usize..).unwrap_or_default().to_vec())
    }

    fn write(&self, name: &Path, bytes: &[u8]) -> crate::Result<()> {
        self.files.lock().unwrap().0.insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn remove(&self, name: &Path) -> crate::Result<()> {
        self.files.lock().unwrap().0.remove(name);
        Ok(())
    }
}

struct Client {
    session: Session,
    store: Arc<Memory>,
    /// The one in which its page is shown.
    language: &'static str,
}

impl Client {
    /// On a deck of seven cards, which is quick to lay out.
    fn new() -> Self {
        let client = Self::unsized_deck();
        client.set(json!({ "per-card": 3, "fill": true }));
        client
    }

    fn unsized_deck() -> Self {
        let quick = json!({ "version": 3, "material": Material::default(), "settings": { "effort": "draft" }, "is_hand_made": false });
        let files =
            in_memory([("outside.svg", disc("blue")), ("studio.json", quick.to_string().into_bytes())]);
        Self::at(Arc::new(Memory {
            files: Mutex::new(files),
            reads: AtomicUsize::new(0),
            gate: Mutex::new(()),
        }))
    }

    fn at(store: Arc<Memory>) -> Self {
        Self { session: Session::new(store.clone(), Models::new(()), None).unwrap(), store, language: "en" }
    }

    fn restarted(self) -> Self {
        Self::at(self.store)
    }

    fn get(&self, path: &str) -> Response<Vec<u8>> {
        self.session.handle(&Request::get(path).body(&[][..]).unwrap())
    }

    fn post(&self, path: &str, body: impl AsRef<[u8]>) -> (StatusCode, Value) {
        let request = Request::post(path)
            .header("content-type", "application/json")
            .header("accept-language", self.language);
        let response = self.session.handle(&request.body(body.as_ref()).unwrap());
        (response.status(), serde_json::from_slice(response.body()).unwrap_or_default())
    }

    fn view(&self) -> Value {
        self.post("/api/view", "").1
    }

    /// The remarks, or the message of the refusal.
    fn change(&self, change: Value) -> Result<Value, String> {
        let answer = |(status, body): (StatusCode, Value)| match status {
            StatusCode::OK => Ok(body),
            _ => Err(body["message"].as_str().unwrap_or_default().to_owned()),
        };
        let remarks = answer(self.post("/api/change", change.to_string()))?;
        if change["do"] == "set" {
            answer(self.post("/api/trial", ""))?;
        }
        Ok(remarks)
    }

    fn agree(&self) {
        self.change(json!({ "do": "agree" })).unwrap();
    }

    fn set(&self, settings: Value) {
        self.change(json!({ "do": "set", "settings": settings })).unwrap();
    }

    fn upload(&self, label: &str, bytes: &[u8]) -> Value {
        let label: String = label.bytes().map(|byte| format!("%{byte:02x}")).collect();
        self.post(&format!("/api/upload?label={label}"), bytes).1
    }

    fn add(&self, files: &[(&str, &[u8])]) -> Result<Value, String> {
        let uploads: Vec<Value> = files.iter().map(|(label, bytes)| self.upload(label, bytes)).collect();
        self.change(json!({ "do": "add", "uploads": uploads }))
    }

    fn download(&self, kind: &str) -> Vec<u8> {
        let response = self.get(&format!("/api/download/{kind}"));
        assert_eq!(response.status(), StatusCode::OK, "{}", String::from_utf8_lossy(response.body()));
        response.into_body()
    }

    /// As the page downloads it, so that the session takes note.
    fn take_away(&self, kind: &str) -> Vec<u8> {
        let address = format!("/api/download/{kind}?stamp={}", self.view()["stamp"].as_str().unwrap());
        let response = self.session.handle(&Request::post(address).body(&[][..]).unwrap());
        assert_eq!(response.status(), StatusCode::OK, "{}", String::from_utf8_lossy(response.body()));
        response.into_body()
    }

    fn id_of(&self, name: &str) -> Value {
        let view = self.view();
        view["items"].as_array().unwrap().iter().find(|tile| tile["name"] == name).expect(name)["id"].clone()
    }

    fn names(&self) -> Vec<String> {
        self.view()["items"]
            .as_array()
            .unwrap()
            .iter()
            .map(|item| item["name"].as_str().unwrap().to_owned())
            .collect()
    }

    /// The request that scales the first symbol of the first card.
    fn scaling(&self, factor: f64) -> Value {
        let deck = &self.view()["deck"];
        let mut pose = deck["cards"][0]["places"][0]["pose"].clone();
        pose[3] = json!(pose[3].as_f64().unwrap() * factor);
        json!({ "do": "move", "basis": deck["basis"], "card": 0, "slot": 0, "pose": pose })
    }
}

fn disc(colour: &str) -> Vec<u8> {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><circle cx="5" cy="5" r="4" fill="{colour}"/></svg>"#).into()
}

/// A PNG that fills its frame, and is too small to print sharply.
fn photo() -> Vec<u8> {
    let pixels =
        image::RgbImage::from_fn(90, 60, |x, y| image::Rgb([(x * 2) as u8, (y * 4) as u8, (x * y) as u8]));
    let mut png = Cursor::new(Vec::new());
    pixels.write_to(&mut png, image::ImageFormat::Png).unwrap();
    png.into_inner()
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn unzipped(bytes: &[u8]) -> Vec<(String, Vec<u8>)> {
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let file = |index| {
        let (mut entry, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
        entry.read_to_end(&mut bytes).unwrap();
        (String::from_utf8_lossy(entry.name_raw()).into_owned(), bytes)
    };
    (0..zip::ZipArchive::new(Cursor::new(bytes)).unwrap().len()).map(file).collect()
}
