//! Names that are typed, and those that a list gives to pictures that are not there.

use super::*;

fn with_discs(labels: &[&str]) -> Client {
    let client = Client::new();
    let discs = Vec::from_iter((1..=labels.len()).map(|at| disc(&format!("hsl({}, 90%, 40%)", 70 * at))));
    client.add(&Vec::from_iter(labels.iter().copied().zip(discs.iter().map(Vec::as_slice)))).unwrap();
    client
}

#[test]
fn a_slip_that_joined_two_pictures_is_mended_on_its_own_tile() {
    let client = with_discs(&["Dad.svg", "IMG_2001.svg"]);
    let item = client.id_of("IMG_2001");
    let rename = |name, with: Value| {
        client.change(json!({ "do": "rename", "item": item, "name": name, "with": with }))
    };
    rename("Dad", json!([])).unwrap();
    assert_eq!(client.view()["ownCount"], 1);
    rename("Dan", json!([])).unwrap();
    assert_eq!(client.names(), ["Dad", "Dan"]);

    let dad = client.id_of("Dad");
    rename("Dad", json!([])).unwrap();
    rename("Papa", json!([dad])).unwrap();
    assert_eq!(client.names(), ["Papa", "Papa"]);
}

#[test]
fn a_warning_about_many_pictures_is_gathered_into_one() {
    let client = with_discs(&["IMG_2001.svg", "IMG_2002.svg", "IMG_2003.svg", "IMG_2004.svg"]);
    client.add(&[("Gran.png", &photo())]).unwrap();
    client.set(json!({ "captions": true }));
    let view = client.view();
    assert!(view["warnings"].to_string().contains("Gran.png will look blurry"));
    let [gathered] = &view["gathered"].as_array().unwrap()[..] else { panic!("{}", view["gathered"]) };
    assert!(gathered["message"].as_str().unwrap().starts_with("4 pictures have no caption"));

    client.set(json!({ "captions": false, "legend": true }));
    assert_eq!(client.view()["gathered"][0]["id"], "legend-without-captions");
}

#[test]
fn waiting_rows_are_shown_and_can_be_matched_supplied_and_removed() {
    let client = with_discs(&["IMG_1.svg", "IMG_2.svg"]);
    client.add(&[("names.csv", b"file,name\nann.jpg,Ann\nben.jpg,Ben\ncy.jpg,Cy\n")]).unwrap();
    assert_eq!(client.view()["awaited"][1], json!({ "file": "ben.jpg", "names": ["Ben"], "likely": null }));

    let matching = json!({ "do": "match", "files": [["ben.jpg", client.id_of("IMG_2")]] });
    client.change(matching.clone()).unwrap();
    assert_eq!(client.names(), ["IMG_1", "Ben"]);
    assert!(client.change(matching).unwrap_err().starts_with("no row waits"));

    let upload = client.upload("IMG_3.svg", &disc("black"));
    client.change(json!({ "do": "supply", "file": "ann.jpg", "upload": upload })).unwrap();
    client.change(json!({ "do": "stop-waiting", "files": ["cy.jpg"] })).unwrap();
    let client = client.restarted();
    assert_eq!(client.names(), ["IMG_1", "Ben", "Ann"]);
    assert_eq!(client.view()["awaited"], json!([]));
}

#[test]
fn a_path_from_another_computer_is_offered_the_one_picture_of_its_name() {
    let client = with_discs(&["class/1.svg", "class/2.svg"]);
    let list = "file,name\nC:\\Users\\Jo\\Pupils\\1.svg,Ann\nC:\\Old\\2.svg,Ben\nC:\\New\\2.svg,Cy\n";
    client.add(&[("names.csv", list.as_bytes())]).unwrap();
    let awaited = client.view()["awaited"].take();
    let likely = Vec::from_iter(awaited.as_array().unwrap().iter().map(|one| one["likely"].clone()));
    assert_eq!(likely, [client.id_of("1"), Value::Null, Value::Null]);
    client.change(json!({ "do": "match", "files": [[awaited[0]["file"], likely[0]]] })).unwrap();
    assert_eq!(client.names(), ["Ann", "2"]);
}

#[test]
fn a_row_is_matched_to_the_chosen_part_of_a_photo() {
    let client = Client::new();
    client.add(&[("class.png", &photo()), ("names.csv", b"file,name\nann.jpg,Ann\n")]).unwrap();
    client.change(json!({ "do": "cut-another", "item": client.id_of("class"), "zoom": 2 })).unwrap();
    client.change(json!({ "do": "match", "files": [["ann.jpg", client.id_of("class 2")]] })).unwrap();
    assert_eq!(client.names(), ["class", "Ann"]);
}
