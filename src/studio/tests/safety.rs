use super::*;

#[test]
fn an_svg_comes_back_only_as_pixels() {
    let client = Client::new();
    let svg = String::from_utf8(disc("red")).unwrap().replace("<circle", "<script>alert(1)</script><circle");
    client.add(&[("a.svg", svg.as_bytes())]).unwrap();
    let item = &client.view()["items"][0];
    for path in [format!("face/{}", item["face"].as_str().unwrap()), format!("uncut/{}", item["id"])] {
        let image =
            image::load_from_memory(client.get(&format!("/api/image/{path}")).body()).unwrap().to_rgba8();
        assert_eq!(image.get_pixel(image.width() / 2, image.height() / 2).0, [255, 0, 0, 255]);
    }
}

#[test]
fn no_setting_takes_a_path() {
    let client = Client::new();
    for key in ["symbols", "names", "font", "design", "parity-check", "out", "back"] {
        let refusal = client.change(json!({ "do": "set", "settings": { key: "elsewhere.csv" } }));
        assert_eq!(refusal.unwrap_err(), "the studio takes no paths", "{key}");
    }
}

#[test]
fn uploads_are_stored_under_our_own_names() {
    let client = Client::new();
    let zip = zipped(&[("../../slipped.svg", &disc("red"))]);
    client
        .add(&[("a.zip", &zip), ("../../up.svg", &disc("blue")), ("C:\\x\\çön?.svg", &disc("green"))])
        .unwrap();
    let files = client.store.files.lock().unwrap();
    let mut names =
        Vec::from_iter(files.0.keys().map(|name| name.to_string_lossy().replace(char::is_numeric, "")));
    names.sort();
    assert_eq!(
        names,
        ["outside.svg", "pictures/-slipped.svg", "pictures/-up.svg", "pictures/-çön.svg", "studio.json"]
    );
}

#[test]
fn nothing_uploaded_reaches_a_file_outside() {
    let client = Client::new();
    for path in ["outside.svg", "../outside.svg", "../../outside.svg", "/outside.svg"] {
        let list = format!("file,text,name\n{path},,x\n");
        let remarks = client.add(&[("list.csv", list.as_bytes())]).unwrap();
        assert!(remarks[0]["message"].as_str().unwrap().starts_with("there is no picture"));
        let keys = ["symbols", "font", "back", "names", "design", "parity-check"]
            .map(|key| format!("{key}: '{path}'"));
        for template in keys.iter().map(String::as_str).chain(["symbols: list.csv"]) {
            let zip = zipped(&[("deck.yaml", template.as_bytes()), ("list.csv", list.as_bytes())]);
            assert!(
                client.add(&[("a.zip", &zip)]).unwrap_err().starts_with("this project cannot be opened"),
                "{template}"
            );
        }
    }
    assert_eq!(client.names(), [""; 0]);
}

#[test]
fn a_manifest_gives_places_and_never_pictures() {
    let client = Client::new();
    client.add(&[("a.svg", &disc("red"))]).unwrap();
    let (pdf, mut files) = (client.download("pdf"), unzipped(&client.download("project")));
    let (_, bytes) = files.iter_mut().find(|(name, _)| name == "deck/deck.json").unwrap();
    let mut manifest: Value = serde_json::from_slice(bytes).unwrap();
    manifest["symbols"][0]["faces"][0]["source"]["path"] = json!("../outside.svg");
    manifest["cards"][0][0]["face"] = json!(9);
    *bytes = manifest.to_string().into();
    client.add(&Vec::from_iter(files.iter().map(|(name, bytes)| (&name[..], &bytes[..])))).unwrap();
    assert!(client.download("pdf") == pdf);
}

#[test]
fn sizes_are_limited() {
    let client = Client::new();
    let (status, refusal) = client.post("/api/upload?label=a.png", vec![0; 100_000_001]);
    assert_eq!((status.as_u16(), &refusal["message"]), (413, &json!("a.png is over the limit of 100 MB")));
    let zeros = vec![0; 30_000_000];
    let remarks = client.add(&[("a.zip", &zipped(&[("a.bmp", &zeros), ("b.bmp", &zeros)]))]).unwrap();
    assert_eq!(remarks[0]["message"], "a.zip: it cannot be unpacked (it grows too large)");
}
