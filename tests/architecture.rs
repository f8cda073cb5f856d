//! Holds the source to the order of stages in docs/architecture.md.

use std::{fs, path::Path};

const STAGES: [&str; 10] =
    ["common", "design", "symbols", "layout", "sheet", "export", "manifest", "build", "studio", "cli"];

fn source(folder: &Path) -> String {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let text = |path: std::path::PathBuf| match path.extension() {
        None => source(&path),
        Some(kind) if kind == "rs" => fs::read_to_string(path).unwrap(),
        Some(_) => String::new(),
    };
    entries.map(text).collect()
}

/// The first step of every path that starts with `crate::`, within braces too.
fn imported(source: &str) -> Vec<String> {
    let first_word =
        |text: &str| text.trim_start().chars().take_while(char::is_ascii_lowercase).collect::<String>();
    let mut modules = Vec::new();
    for rest in source.split("crate::").skip(1) {
        modules.push(first_word(rest));
        let mut depth = 0;
        for (at, letter) in rest.char_indices() {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            match (depth, letter) {
                (0, _) => break,
                (1, '{' | ',') => modules.push(first_word(&rest[at + 1..])),
                _ => {}
            }
        }
    }
    modules.retain(|module| STAGES.contains(&module.as_str()) || module == "games");
    modules
}

#[test]
fn no_import_points_backwards() {
    assert_eq!(
        imported("use crate::{Error, sheet::{a, design}, games::b};\ncrate::cli::c()"),
        ["sheet", "games", "cli"]
    );
    let imports =
        |stage: &str| imported(&source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(stage)));
    for (place, stage) in STAGES.iter().enumerate() {
        for module in imports(stage) {
            let is_allowed = STAGES[..=place].contains(&module.as_str()) || *stage == "cli";
            assert!(
                is_allowed && (*stage, module.as_str()) != ("symbols", "design"),
                "{stage} imports {module}"
            );
        }
    }
    assert!(imports("games").iter().all(|module| module == "common" || module == "games"));
}
