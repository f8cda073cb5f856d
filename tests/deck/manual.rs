//! The README, docs/ and `--help`, as a reader follows them.

use std::{fs, path::Path};

use serde_json::json;

use crate::support::{Desk, Run, files_within};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Each heading as GitHub spells it in a link.
fn anchors(page: &str) -> Vec<String> {
    let headings = page.lines().filter_map(|line| line.strip_prefix('#')?.split_once(' '));
    let is_dropped = |letter: char| !letter.is_alphanumeric() && letter != '-';
    headings.map(|(_, words)| words.to_lowercase().replace(' ', "-").replace(is_dropped, "")).collect()
}

#[test]
fn every_link_leads_somewhere() {
    let docs = files_within(&root().join("docs")).into_iter().filter(|name| name.ends_with(".md"));
    let mut followed = 0;
    for page in docs.map(|name| root().join("docs").join(name)).chain([root().join("README.md")]) {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.starts_with("https://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.parent().unwrap().join(file) };
            let has_anchor = || anchors(&fs::read_to_string(&target).unwrap()).iter().any(|it| it == anchor);
            assert!(target.exists() && (anchor.is_empty() || has_anchor()), "{}: {link}", page.display());
            followed += 1;
        }
    }
    assert!(followed > 50);
}

#[test]
fn the_example_lists_make_whole_decks_without_a_warning() {
    let desk = Desk::new();
    let page = fs::read_to_string(root().join("docs/reference/command-line.md")).unwrap();
    let commands = page.lines().filter_map(|line| line.strip_prefix("dobble-maker build "));
    let mut built = Vec::new();
    for flags in commands {
        let Some(list) = flags.split(' ').find(|word| word.starts_with("docs/examples/")) else { continue };
        desk.write(list, fs::read(root().join(list)).unwrap());
        let summary = desk.build(flags);
        assert_eq!([&summary["warnings"], &summary["left_out"]], [&json!([]); 2], "{flags}");
        built.push(summary["cards"].clone());
    }
    assert_eq!(built, [21, 21, 21, 21]);
}

#[test]
fn every_commands_examples_fit_80_columns() {
    let desk = Desk::new();
    let help =
        |command: &str| Run::of(desk.command(&format!("{command} --help")).env("COLUMNS", "200")).stdout;
    let overview = help("");
    let listed = overview.lines().skip_while(|line| *line != "Commands:").skip(1);
    let commands = listed.map_while(|line| line.split_whitespace().next()).filter(|name| *name != "help");
    for command in commands.chain([""]) {
        let help = help(command);
        let examples = Vec::from_iter(help.lines().skip_while(|line| !line.starts_with("Example")));
        let fits = |line: &&str| line.chars().count() <= 80;
        assert!(examples.len() > 1 && examples.iter().all(fits), "{command}: {examples:#?}");
    }
}
