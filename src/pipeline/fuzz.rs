//! Mangled lists, matrices, lengths, templates and manifests.

use std::{collections::HashSet, path::Path};

use super::inspect;
use crate::{
    common::{
        fuzz::fuzz,
        world::{World, in_memory},
    },
    design,
    import::{Account, Sources, import},
    material::{Faces, LookSettings, Roster},
    options::{
        Job, template,
        values::{Dimensions, Offset, Paper},
    },
};

/// For readers that take a path.
fn fuzz_file(name: &str, samples: &[&str], read: impl Fn(&dyn World, &Path) -> bool) {
    fuzz(samples, |bytes| read(&in_memory([(name, bytes)]), name.as_ref()));
}

#[test]
fn deck_lists() {
    let samples = [
        "1,2,3\n1,4,5\n2,4,6\n3,5,6\n",
        "My deck\r\nCard;A;B\r\nCard 1: sun;moon\r\nCard 2: sun;\"a;b\"\r\nCard 3: moon;\"a;b\"\r\n",
        "[[0, 1], [0, 2], [1, 2]]",
        "[0 1 2 3]\n[0 1 4 5]\n\n[0 2 4 6]\n",
    ];
    fuzz(&samples, |bytes| {
        design::read_cards(bytes, "a".as_ref(), &Default::default(), false)
            .and_then(|list| list.into_design(None, None))
            .is_ok()
    });
}

#[test]
fn matrices() {
    let samples = [
        "1 0 0 1 0 1\n0 1 0 1 0 1\n0 0 1 1 0 0\n0 0 0 0 1 1\n",
        "array([[1, 0, 0, 1],\n [0, 1, 0, 1],\n [0, 0, 1, 1]])",
        "[1 0 0 w]\n[0 1 0 w^2]\n[0 0 1 1]",
    ];
    fuzz(&samples, |bytes| {
        [2, 3, 4].map(|field| design::from_parity_check(bytes, field).is_ok()).contains(&true)
    });
}

#[test]
fn lengths() {
    fn reads_back<T: std::str::FromStr + ToString + PartialEq>(text: &str) -> bool {
        let Ok(value) = text.parse::<T>() else { return false };
        assert!(value.to_string().parse().ok() == Some(value));
        true
    }
    fuzz(&["85mm", "63 x 88 mm", "1/8in", "8,5cm", "1.5,-1mm", "letter"], |bytes| {
        let text = String::from_utf8_lossy(bytes);
        reads_back::<Dimensions>(&text) | reads_back::<Paper>(&text) | reads_back::<Offset>(&text)
    });
}

#[test]
fn word_lists() {
    let samples = [
        "cat\ndog\n007\nno\n🦊\n",
        "Animals\n\nword;answer\n1+1;2\n\"a;b\";crème\n",
        "file,text,name,focus,zoom\n,cat,Cat,0.5 0.3,2\n,dog,,,\n",
    ];
    let pairs = [samples[1], "text,answer\ncat,chat\n🦊,renard\n"];
    for (name, faces) in [("list.txt", Faces::Picture), ("list.csv", Faces::Mixed)] {
        let samples = if faces == Faces::Mixed { &pairs[..] } else { &samples };
        fuzz_file(name, samples, |world, path| {
            let sources = Sources { symbols: Some(path.to_owned()), faces, ..Sources::default() };
            let Ok(material) = import(world, &sources, &mut Account::default()) else { return false };
            let Roster { symbols, .. } =
                Roster::of(&material, &LookSettings { faces, ..LookSettings::default() });
            let names: HashSet<&String> = symbols.iter().map(|symbol| &symbol.name).collect();
            assert!(!names.is_empty() && names.len() == symbols.len());
            faces == Faces::Picture || symbols.iter().all(|symbol| symbol.faces.len() > 1)
        });
    }
}

#[test]
fn templates() {
    let samples = [
        include_str!("../../tests/fixtures/version-1/template.yaml"),
        "size: 3in\nback: true\nexport: png\n",
    ];
    fuzz_file("deck.yaml", &samples, |world, path| {
        let Ok(job) = template::load(world, path).and_then(Job::new) else { return false };
        let written = template::to_yaml(&job.given.clone()).unwrap();
        assert_eq!(template::parse(world, &written, Path::new("")), Ok(job.given.clone()));
        true
    });
}

#[test]
fn manifests() {
    let samples = [include_str!("../../tests/fixtures/version-1/deck.json")];
    fuzz_file("deck.json", &samples, |world, path| inspect(world, path).is_ok_and(|found| found.is_some()));
}
