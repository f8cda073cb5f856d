use std::fs;

use super::*;
use crate::Options;

#[test]
fn faults_and_warnings_stay_with_their_files() {
    let (client, red) = (Client::new(), disc("red"));
    client
        .add(&[
            ("a.svg", &red),
            ("b.jpg", b"no picture"),
            ("c.svg", &red),
            ("d.png", &photo()),
            (".DS_Store", b""),
        ])
        .unwrap();
    let view = client.view();
    let field =
        |name: &str| Vec::from_iter(view["items"].as_array().unwrap().iter().map(|item| item[name].clone()));
    assert_eq!(field("symbol"), [json!(0), Value::Null, Value::Null, json!(1)]);
    assert_eq!(field("fault")[1]["message"], "b.jpg: it is not a picture, or is damaged");
    assert_eq!(field("fault")[2]["message"], "a.svg and c.svg are the same picture");
    assert!(view["warnings"][0]["message"].as_str().unwrap().starts_with("d.png will look blurry"));
    assert_eq!(view["warnings"][0]["symbols"], json!(["d"]));
}

#[test]
fn a_list_names_pictures_and_adds_words() {
    let client = Client::new();
    let list = "file;text;name\nIMG_2.svg;;Zoë\n;7 × 8;\n🐶;;Rex\ngone.png;;Nobody\n";
    let remarks = client.add(&[
        ("IMG_10.svg", &disc("red")),
        ("IMG_2.svg", &disc("blue")),
        ("list.csv", list.as_bytes()),
    ]);
    assert_eq!(remarks.unwrap()[0]["message"], "there is no picture \"gone.png\"");
    assert_eq!(client.names(), ["Zoë", "IMG_10", "7 × 8", "Rex"]);
}

#[test]
fn a_folder_gives_only_its_pictures() {
    let (client, red) = (Client::new(), disc("red"));
    let folder: [(&str, &[u8]); 5] = [
        ("f/a.svg", &red),
        ("f/a.mov", b"film"),
        ("f/notes.txt", b"buy card"),
        ("f/deck/deck.json", b"{}"),
        ("f/deck/preview.png", &photo()),
    ];
    let remarks = client.add(&folder).unwrap();
    assert_eq!(
        remarks[0]["message"],
        "skipped a.mov (not a picture) and notes.txt (a list that names no picture)"
    );
    assert_eq!(client.names(), ["a"]);
    client.add(&[("g/b.svg", &red), ("g/deck.yaml", b"shape: hex")]).unwrap();
    assert_eq!(
        (client.names(), &client.view()["settings"]),
        (vec!["b".to_owned()], &json!({ "shape": "hex" }))
    );
}

#[test]
fn any_name_reaches_the_deck_as_typed() {
    let client = Client::new();
    client.add(&[("a.svg", &disc("red")), ("words.txt", b"cat")]).unwrap();
    let items = client.view()["items"].clone();
    for name in ["a, \"b\"", "file;name", "007", "=1+1", "x.png", "two\nlines", "<b>&", "text\\n"] {
        for (at, name) in [name.to_owned(), format!("{name}2")].iter().enumerate() {
            client.change(json!({ "do": "rename", "item": items[at]["id"], "name": name })).unwrap();
        }
        let symbols = &client.view()["deck"]["symbols"];
        assert_eq!([&symbols[0]["name"], &symbols[1]["name"]], [name, &format!("{name}2")]);
    }
}

#[test]
fn a_clash_is_shown_and_never_printed() {
    let client = Client::new();
    let swell = client.scaling(2.0);
    let (_, foreseen) = client.post("/api/check", swell.to_string());
    assert_eq!((&foreseen[0][0], &client.view()["deck"]["cards"][0]["clashes"]), (&json!(0), &json!([])));
    client.change(swell).unwrap();
    assert_eq!(client.view()["deck"]["cards"][0]["clashes"], foreseen);
    for kind in ["pdf", "png", "project"] {
        assert_eq!(client.get(&format!("/api/download/{kind}")).status(), StatusCode::UNPROCESSABLE_ENTITY);
    }
    client.change(json!({ "do": "undo" })).unwrap();
    assert!(client.download("pdf").starts_with(b"%PDF"));
    client.change(json!({ "do": "redo" })).unwrap();
    assert_eq!(client.view()["deck"]["cards"][0]["clashes"], foreseen);
}

#[test]
fn moves_last_until_the_cards_themselves_change() {
    let client = Client::new();
    client.add(&[("a.svg", &disc("red"))]).unwrap();
    let (cards, stale) = (|client: &Client| client.view()["deck"]["cards"].clone(), client.scaling(0.5));
    let first = cards(&client);
    client.change(stale.clone()).unwrap();
    client.change(json!({ "do": "shuffle", "basis": stale["basis"], "card": 1 })).unwrap();
    let moved = cards(&client);
    assert_eq!(Vec::from_iter((0..7).filter(|&card| moved[card] != first[card])), [0, 1]);

    client.set(json!({ "paper": "letter", "back": "pattern", "legend": true, "background": "ivory" }));
    client
        .change(json!({ "do": "rename", "item": client.view()["items"][0]["id"], "name": "Mars" }))
        .unwrap();
    let client = client.restarted();
    assert_eq!((cards(&client), client.names()), (moved.clone(), vec!["Mars".to_owned()]));

    client.set(json!({ "shape": "square" }));
    assert_eq!(client.view()["hasLostMoves"], true);
    assert_eq!(client.change(stale).unwrap_err(), "the cards have just changed");
    client.change(json!({ "do": "undo" })).unwrap();
    assert_eq!(cards(&client), moved);
}

#[test]
fn a_request_that_is_overtaken_gets_the_newer_deck() {
    let client = Client::new();
    client.set(json!({ "per-card": 12, "effort": "best" }));
    let (session, template) = (client.session.clone(), client.session.store.folder().join("deck.yaml"));
    let waiting = std::thread::spawn(move || session.proof());
    while !template.exists() {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    client.set(json!({ "per-card": 3, "effort": "draft" }));
    assert_eq!(waiting.join().unwrap().made.as_ref().unwrap().deck.cards.len(), 7);
}

#[test]
fn the_project_rebuilds_and_reopens_to_the_same_pdf() {
    let client = Client::new();
    client
        .add(&[("Zoë's.png", &photo()), ("b.svg", &disc("red")), ("words.txt", "cat\n🍕".as_bytes())])
        .unwrap();
    let item = client.view()["items"][1]["id"].clone();
    client
        .change(json!({ "do": "crop", "item": item, "crop": "rounded", "focus": [0.3, 0.4], "zoom": 1.5 }))
        .unwrap();
    client.change(json!({ "do": "back", "upload": client.upload("back.svg", &disc("teal")) })).unwrap();
    client.set(json!({ "title": "no: #1", "legend": true }));
    let folder = client.home.path().join("saved");
    let unpack = |zip: &[u8]| zip::ZipArchive::new(Cursor::new(zip)).unwrap().extract(&folder).unwrap();
    let built = |mut options: Options| {
        options.settings.out = Some(folder.join("again"));
        fs::read(crate::build(&options, &()).unwrap().pdf()).unwrap()
    };

    unpack(&client.download("project"));
    let template = fs::read_to_string(folder.join("deck.yaml")).unwrap();
    let unmoved = built(Options::from_yaml(&template, &folder).unwrap());
    assert!(unmoved == client.download("pdf"));

    client.change(client.scaling(0.5)).unwrap();
    let (pdf, zip) = (client.download("pdf"), client.download("project"));
    unpack(&zip);
    assert!(
        pdf != unmoved && pdf == built(Options { from: Some(folder.join("deck")), ..Options::default() })
    );

    // Some browsers unpack a zip as they save it, so it comes back as a folder.
    let loose: Vec<_> =
        unzipped(&zip).into_iter().map(|(name, bytes)| (format!("my deck/{name}"), bytes)).collect();
    for files in
        [vec![("deck.zip", &zip[..])], loose.iter().map(|(name, bytes)| (&name[..], &bytes[..])).collect()]
    {
        let other = Client::new();
        other.add(&files).unwrap();
        assert!(other.download("pdf") == pdf);
    }
}

#[test]
fn exports_and_previews_are_served() {
    let client = Client::new();
    client.set(json!({ "size": "40mm", "back": "pattern", "legend": true }));
    for (kind, file) in [("png", "png/card-07.png"), ("svg", "svg/sheet-01.svg")] {
        assert!(unzipped(&client.download(kind)).iter().any(|(name, _)| name == file), "{kind}");
    }
    assert!(client.download("calibration").starts_with(b"%PDF"));
    for (path, status) in
        [("back/0", 200), ("extra/0", 200), ("page/1", 200), ("page/2", 404), ("face/0", 404)]
    {
        assert_eq!(client.get(&format!("/api/image/{path}")).status(), status, "{path}");
    }
}

#[test]
fn a_refused_change_leaves_the_project_alone() {
    let client = Client::new();
    let (before, step) = (client.view(), client.scaling(1.0));
    let with = |key: &str, value: Value| {
        let mut step = step.clone();
        step[key] = value;
        step
    };
    let item = json!({ "do": "rename", "item": 99, "name": "x" });
    let font = json!({ "do": "font", "upload": client.upload("a.ttf", b"no font") });
    let settings = [json!({ "size": "900mm" }), json!({ "gap": "wide" }), json!({ "colour": 1 })];
    let settings = settings.map(|settings| json!({ "do": "set", "settings": settings }));
    let moves = [
        with("card", json!(usize::MAX)),
        with("slot", json!(3)),
        with("pose", json!([1e308, 0, 0, 9])),
        with("pose", json!([0, 0, 0, -1])),
    ];
    for change in settings.into_iter().chain(moves).chain([item, font]) {
        assert!(client.change(change.clone()).is_err_and(|message| !message.is_empty()), "{change}");
    }
    assert_eq!(client.view(), before);
}
