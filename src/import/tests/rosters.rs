use std::collections::HashSet;

use super::*;
use crate::material::{Entry, Photo};

fn folder_of(files: &[&str]) -> Folder {
    let folder = Folder::new();
    for file in files {
        folder.put(file, "");
    }
    folder
}

/// Of empty pictures with these names, or of ours.
fn filled(files: &[&str], total: usize, faces: Faces) -> Result<Roster> {
    let entries = (0..).zip(files).map(|(id, file)| Entry { id, ..Entry::of(Photo::at(file)) }).collect();
    let mut material = Material { entries, ..Material::default() };
    material.fill_up(material.all().count(), total, Default::default())?;
    Ok(Roster::of(&material, &LookSettings { faces, ..LookSettings::default() }))
}

fn treatment(symbol: &SymbolSpec) -> Treatment {
    let FaceSpec::File { treatment, .. } = symbol.faces[0] else { panic!("it is not a file") };
    treatment
}

#[test]
fn a_folder_is_sorted_and_named_as_people_would() {
    let folder = folder_of(&["b 10.PNG", "B 2.png", "1.png", "1.jpg", "Zoe\u{308}'s.heic", "猫.svg"]);
    folder.put("no extension", encoded(photo(1, 4, 4), ImageFormat::Gif));
    let roster = folder.roster(&RosterOptions::default()).unwrap();
    assert_eq!(names(&roster), ["1.jpg", "1.png", "B 2", "b 10", "no extension", "Zoë's", "猫"]);
}

#[test]
fn clutter_is_passed_over_and_other_files_are_named() {
    let clutter = [
        ".DS_Store",
        "._a.png",
        "Thumbs.db",
        "deck.pdf",
        "deck.json",
        "deck.csv",
        "preview.png",
        "previous-2.json",
        "out/deck.json",
    ];
    let folder = folder_of(&clutter);
    assert!(refusal(folder.roster(&RosterOptions::default())).contains("there are no pictures"));
    folder.put("a.png", "");
    assert_eq!(folder.roster(&RosterOptions::default()).unwrap().warnings, []);
    folder.put("cars.txt", "BMW and other cars, one to a line");
    folder.put("more/b.png", "");
    let roster = folder.roster(&RosterOptions::default()).unwrap();
    assert_eq!(names(&roster), ["a"]);
    assert_eq!(roster.warnings[0].message(), "skipped cars.txt (not a picture) and more (a folder)");
    assert_eq!(names(&folder_of(&["preview.png"]).roster(&RosterOptions::default()).unwrap()), ["preview"]);
}

#[test]
fn a_names_file_names_and_crops_pictures() {
    let folder = folder_of(&["01.png", "b.v2.jpg", "c.png", "d.png"]);
    let with = |list: &[u8]| {
        folder
            .roster(&RosterOptions { names: Some(folder.put("names.csv", list)), ..RosterOptions::default() })
    };
    let japanese =
        with(&encoding_rs::SHIFT_JIS.encode("ファイル名,名前\n01,ねこ\\n猫\nb.v2,犬\nC.PNG,犬\n").0).unwrap();
    assert_eq!((names(&japanese), japanese.warnings.len()), (vec!["ねこ\n猫", "犬", "d"], 1));
    assert_mentions(japanese.warnings[0].message(), &["shift_jis", "\"ねこ\""]);
    assert_eq!(japanese.symbols[1].faces.len(), 2);
    let nameless = with(b"file,name\nb.v2,image\nc,image").unwrap();
    assert_eq!(names(&nameless), ["01", "image", "image (2)", "d"]);
    assert_mentions(nameless.warnings[0].message(), &["b.v2.jpg and ", "c.png are both called \"image\""]);

    let list = "file;name;crop;focus;zoom\n01;;Rounded;0,2 0,3;1,5\nc;;;top left;\nd;;;\"10%, 90%\";2x\ngone.png;x;;;";
    let cropped = with(list.as_bytes()).unwrap();
    assert_eq!(
        [0, 2, 3].map(|at| treatment(&cropped.symbols[at])),
        [
            Treatment {
                crop: Crop::Rounded,
                focus: Some([0.2, 0.3]),
                zoom: Some(1.5),
                ..Treatment::default()
            },
            Treatment { crop: Crop::Auto, focus: Some([0.0, 0.0]), zoom: None, ..Treatment::default() },
            Treatment { crop: Crop::Auto, focus: Some([0.1, 0.9]), zoom: Some(2.0), ..Treatment::default() },
        ]
    );
    assert_mentions(cropped.warnings[0].message(), &["row 5", "gone.png"]);
    assert_mentions(&refusal(with(b"file,name\nc,x\nc.png,y")), &["row 3", "also in row 2"]);
    assert_mentions(&refusal(with(b"file,name\nx,y")), &["names none of the pictures"]);
}

#[test]
fn settings_must_match_a_file() {
    let folder = folder_of(&["granny.jpg", "a.png", "a.jpg"]);
    let with = |key: &str, zoom| {
        let settings = PictureSettings { name: Some("Gran".into()), zoom: Some(zoom), ..Default::default() };
        let pictures = [(key.to_owned(), settings)].into();
        folder.roster(&RosterOptions { pictures, crop: Crop::Round, ..RosterOptions::default() })
    };
    let granny = &with("granny.jpg", 2.0).unwrap().symbols[1];
    assert_eq!(granny.name, "Gran");
    assert_eq!(
        treatment(granny),
        Treatment { crop: Crop::Round, focus: None, zoom: Some(2.0), ..Treatment::default() }
    );
    assert_mentions(&refusal(with("grany.jpg", 2.0)), &["did you mean granny.jpg?"]);
    assert_mentions(&refusal(with("a", 2.0)), &["could be", "a.jpg", "a.png"]);
    assert_mentions(&refusal(with("granny.jpg", f64::NAN)), &["granny.jpg", "zoom"]);
}

#[test]
fn a_text_and_its_partner_differ_in_colour() {
    let list: String = (0..150).map(|n| format!("{n}+1,{}\n", n + 1)).collect();
    let options = RosterOptions { faces: Faces::Split, ..RosterOptions::default() };
    for symbol in read_roster(&Folder::new().put("sums.csv", list), &options).unwrap().symbols {
        let [FaceSpec::Text { colour, .. }, FaceSpec::Text { colour: other, .. }] = symbol.faces[..] else {
            panic!("{symbol:?} is not two texts")
        };
        assert_ne!(colour, other);
    }
}

#[test]
fn filling_passes_over_what_is_shown_already() {
    let roster = filled(&["Red-Apples 2.png", "fox.png", "light bulb.png"], 200, Faces::Mixed).unwrap();
    assert_eq!(roster.symbols.len(), 200);
    assert!(roster.symbols.iter().all(|symbol| symbol.faces.len() == 2));
    let names = names(&roster);
    assert!(names.contains(&"anchor") && names.contains(&"pineapple"));
    assert!(!names.contains(&"apple") && !names.contains(&"light-bulb"));
    assert_eq!(names.iter().filter(|name| name.starts_with("fox")).count(), 1);
}

#[test]
fn there_are_a_thousand_emoji_past_the_built_in_pictures() {
    let roster = built_in_roster();
    assert!(names(&roster).is_sorted() && roster.symbols.len() == 80);
    assert_mentions(&refusal(filled(&[], 5000, Faces::Auto)), &["needs 5000"]);
    let roster = filled(&[], 1080, Faces::Auto).unwrap();
    assert_eq!(names(&roster).into_iter().collect::<HashSet<_>>().len(), 1080);
}

#[test]
fn the_built_in_pictures_and_the_first_emoji_are_all_distinct() {
    let roster = filled(&[], 80 + 273, Faces::Auto).unwrap();
    assert_eq!(look_alikes(&loader().symbols(&roster.symbols, DETAIL, &()).unwrap()), []);
}

#[test]
fn filling_knows_a_built_in_picture_by_its_other_names() {
    let theirs =
        ["airplane.png", "lady beetle.png", "sailboat.png", "automobile.png", "game die.png", "T-Rex.png"];
    let roster = filled(&theirs, 80, Faces::Auto).unwrap();
    let names = names(&roster);
    assert!(
        ["aeroplane", "ladybird", "boat", "car", "dice", "dinosaur"].iter().all(|name| !names.contains(name))
    );
}

#[test]
fn filling_knows_a_built_in_picture_in_every_language() {
    let theirs = ["der Hund.png", "l'éléphant.png", "Äpfel und Katze.png", "tortuga.png", "うさぎ.png"];
    let roster = filled(&theirs, 80, Faces::Auto).unwrap();
    for ours in ["dog", "elephant", "cat", "turtle", "rabbit"] {
        assert!(!names(&roster).contains(&ours), "{ours}");
    }
    assert!(names(&roster).contains(&"cow"));
}

#[test]
fn a_folder_of_folders_is_searched_and_a_list_among_pictures_is_used_if_it_speaks_of_them() {
    let folder = folder_of(&["day 1/elephant.jpg", "day 1/lion.jpg", "day 2/IMG_2011.jpg"]);
    folder.put("day 1/words.csv", "English,French\nelephant,éléphant\nlion,le lion\nzebra,zèbre\n");
    folder.put("day 2/notes.txt", "buy card\nprint");
    let roster = folder.roster(&RosterOptions { faces: Faces::Mixed, ..RosterOptions::default() }).unwrap();
    assert_eq!(names(&roster), ["elephant", "lion", "IMG_2011", "zebra"]);
    assert_eq!(Vec::from_iter(roster.symbols.iter().map(|symbol| symbol.faces.len())), [3, 3, 1, 2]);
    assert_mentions(roster.warnings[0].message(), &["skipped notes.txt"]);
}

#[test]
fn a_stray_picture_does_not_hide_the_folders_beside_it() {
    let taken = |own: usize, within: &str, count: usize| {
        let inner = (0..count).map(|at| format!("{within}/{}/inner {at}.png", at % 2));
        let files = Vec::from_iter((0..own).map(|at| format!("own {at}.png")).chain(inner));
        let folder = folder_of(&Vec::from_iter(files.iter().map(String::as_str)));
        let roster = folder.roster(&RosterOptions::default()).unwrap();
        (roster.symbols.len(), roster.warnings.len())
    };
    assert_eq!([taken(1, "more", 12), taken(6, "more", 7)], [(13, 0); 2]);
    assert_eq!([taken(6, "originals", 6), taken(7, "rejects", 30)], [(6, 1), (7, 1)]);
}
