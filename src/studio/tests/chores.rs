//! What only the static page asks of a session: work that is shared out, sent ahead or given up.

use std::{collections::HashMap, sync::atomic::AtomicBool};

use super::*;
use crate::{common::progress::Progress, symbols::Chore, typeset::Fonts};

/// A store with the static page's extras.
struct InBrowser {
    memory: Arc<Memory>,
    parcels: Mutex<HashMap<String, Vec<u8>>>,
    sent_ahead: Mutex<Vec<Vec<u8>>>,
    decoded: Mutex<Vec<PathBuf>>,
}

impl World for InBrowser {
    fn kind(&self, path: &Path) -> io::Result<Kind> {
        self.memory.kind(path)
    }

    fn start(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        if path.starts_with("pictures") {
            self.decoded.lock().unwrap().push(path.to_owned());
        }
        self.memory.start(path, most)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.memory.list(folder)
    }

    fn parcel(&self, chore: &str) -> Option<Vec<u8>> {
        self.parcels.lock().unwrap().get(chore).cloned()
    }
}

impl Store for InBrowser {
    fn piece(&self, name: &Path, from: u64, most: u64) -> io::Result<Vec<u8>> {
        self.memory.piece(name, from, most)
    }

    fn write(&self, name: &Path, bytes: &[u8]) -> crate::Result<()> {
        self.memory.write(name, bytes)
    }

    fn remove(&self, name: &Path) -> crate::Result<()> {
        self.memory.remove(name)
    }

    fn send_ahead(&self, part: &[u8]) -> bool {
        self.sent_ahead.lock().unwrap().push(part.to_vec());
        true
    }
}

impl InBrowser {
    fn over(memory: Arc<Memory>) -> Arc<Self> {
        Arc::new(Self {
            memory,
            parcels: Mutex::default(),
            sent_ahead: Mutex::default(),
            decoded: Mutex::default(),
        })
    }

    fn client(self: &Arc<Self>) -> Client {
        let session = Session::new(self.clone(), Models::new(()), None).unwrap();
        Client { session, store: self.memory.clone(), language: "en" }
    }

    /// As a cutter would.
    fn cut(&self, listed: &Value) {
        let fonts = Fonts::new(self.memory.clone(), None).unwrap();
        for name in listed.as_array().unwrap().iter().map(|one| one["name"].as_str().unwrap()) {
            let chore: Chore = serde_json::from_str(name).unwrap();
            let file = self.memory.start(&chore.path, u64::MAX).unwrap();
            for (settled, parcel) in
                Chore::do_all(&[chore], &file, &fonts, &Models::new(())).into_iter().flatten()
            {
                let bytes = parcel.to_bytes().unwrap();
                self.parcels
                    .lock()
                    .unwrap()
                    .extend([(name.to_owned(), bytes.clone()), (settled.name(), bytes)]);
            }
        }
    }
}

impl Client {
    fn json(&self, path: &str) -> Value {
        serde_json::from_slice(self.get(path).body()).unwrap()
    }
}

fn pictures() -> Vec<(String, Vec<u8>)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/pictures");
    let real = ["turned.heic", "cmyk.jpg", "palette.png", "lossy.webp"];
    let mut all = Vec::from(real.map(|name| (name.to_owned(), std::fs::read(folder.join(name)).unwrap())));
    all.push(("Gran.png".to_owned(), photo()));
    all
}

fn family(client: &Client, added: impl Fn(&Value)) {
    client.change(json!({ "do": "make", "making": "family" })).unwrap();
    client.set(json!({ "per-card": 3, "fill": true, "captions": true }));
    let uploads = Vec::from_iter(pictures().iter().map(|(name, bytes)| client.upload(name, bytes)));
    uploads.iter().for_each(added);
    client.change(json!({ "do": "add", "uploads": uploads })).unwrap();
}

#[test]
fn pictures_that_were_cut_out_ahead_print_the_same_and_are_not_read_again() {
    let alone = Client::unsized_deck();
    family(&alone, |_| {});
    let store = InBrowser::over(Client::unsized_deck().store);
    let client = store.client();
    family(&client, |upload| store.cut(&client.json(&format!("/api/chores/{upload}"))));
    store.decoded.lock().unwrap().clear();
    assert_eq!(client.post("/api/view", "").0, StatusCode::OK);
    assert_eq!(client.download("pdf"), alone.download("pdf"));

    let reopened = store.client();
    for client in [&reopened, &alone] {
        client.change(json!({ "do": "rename", "item": client.id_of("Gran"), "name": "Granny" })).unwrap();
    }
    assert_eq!(reopened.download("pdf"), alone.download("pdf"));
    assert_eq!(*store.decoded.lock().unwrap(), [] as [PathBuf; 0]);
}

#[test]
fn a_damaged_parcel_is_passed_over() {
    let store = InBrowser::over(Client::unsized_deck().store);
    let client = store.client();
    family(&client, |upload| store.cut(&client.json(&format!("/api/chores/{upload}"))));
    let whole = client.download("pdf");
    for (number, bytes) in store.parcels.lock().unwrap().values_mut().enumerate() {
        bytes.truncate([0, 20, bytes.len() - 1][number % 3]);
    }
    assert_eq!(store.client().download("pdf"), whole);
}

#[test]
fn a_picture_can_be_named_by_its_path() {
    let client = Client::new();
    let upload = client.upload("IMG_1.png", &photo());
    let path = &client.json(&format!("/api/chores/{upload}"))[0]["path"];
    client.change(json!({ "do": "add", "uploads": [upload] })).unwrap();
    for (path, name) in [(path, "Gran"), (&json!("pictures/0-gone.png"), "Nobody")] {
        client.change(json!({ "do": "name-picture", "path": path, "name": name })).unwrap();
    }
    assert_eq!(client.names(), ["Gran"]);
}

#[test]
fn a_project_is_sent_ahead_file_by_file() {
    let alone = Client::unsized_deck();
    family(&alone, |_| {});
    let whole = alone.download("project");
    let store = InBrowser::over(alone.store);
    let rest = store.client().download("project");
    let parts = store.sent_ahead.lock().unwrap();
    assert!(parts.len() > pictures().len() && rest.len() < 5000);
    assert_eq!(unzipped(&[parts.concat(), rest].concat()), unzipped(&whole));
}

#[test]
fn a_view_that_is_given_up_leaves_no_trace() {
    struct Impatient(AtomicBool);
    impl Progress for Impatient {
        fn is_cancelled(&self) -> bool {
            self.0.load(Ordering::SeqCst)
        }
    }
    static USER: Impatient = Impatient(AtomicBool::new(false));

    let Client { session, store, language } = Client::new();
    let client = Client { session: session.heard_by(&USER), store, language };
    client.add(&[("Gran.png", &photo())]).unwrap();
    client.post("/api/change", json!({ "do": "set", "settings": { "seed": 7 } }).to_string());
    let stored = || client.store.start("studio.json".as_ref(), u64::MAX).unwrap();
    let before = stored();
    USER.0.store(true, Ordering::SeqCst);
    assert_eq!(client.post("/api/trial", "").0, StatusCode::OK);
    assert_eq!(client.post("/api/view", "").1["deck"], Value::Null);
    assert_eq!(stored(), before);

    USER.0.store(false, Ordering::SeqCst);
    assert_eq!(client.post("/api/view", "").1["deck"]["cards"].as_array().unwrap().len(), 7);
    assert_ne!(stored(), before);
}
