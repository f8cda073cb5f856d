//! `decks`, `design` and `verify`, through the real binary.

use std::{collections::BTreeSet, fs};

use assert_cmd::Command;
use serde_json::{Value, json};

const FANO: &str = "1,2,4\n2,3,5\n3,4,6\n4,5,7\n5,6,1\n6,7,2\n7,1,3\n";
const WORKED_MATRIX: &str = "[1 0 0 1 0 1]\n[0 1 0 1 0 1]\n[0 0 1 1 0 0]\n[0 0 0 0 1 1]\n";

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }

    fn rows(&self) -> Vec<BTreeSet<usize>> {
        self.out.lines().map(|line| line.split(',').map(|symbol| symbol.parse().unwrap()).collect()).collect()
    }

    #[track_caller]
    fn expect(self, status: i32, parts: &[&str]) -> Self {
        let all = format!("{}{}", self.out, self.err);
        assert_eq!(self.status, status, "{all}");
        parts.iter().for_each(|part| assert!(all.contains(part), "no {part:?} in:\n{all}"));
        self
    }
}

fn run_with<'a>(arguments: impl IntoIterator<Item = &'a str>, input: &str) -> Run {
    let output = Command::new(env!("CARGO_BIN_EXE_dobble-maker")).args(arguments).write_stdin(input).output();
    let output = output.unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn run(arguments: &str, input: &str) -> Run {
    run_with(arguments.split(' '), input)
}

#[test]
fn design_prints_the_classic_deck_numbered_from_one() {
    let cards = run("design", "").expect(0, &["57 cards"]).rows();
    assert_eq!(cards.len(), 57);
    assert_eq!(BTreeSet::from_iter(cards.iter().flatten().copied()), BTreeSet::from_iter(1..=57));
    for (index, card) in cards.iter().enumerate() {
        assert!(card.len() == 8 && cards[..index].iter().all(|other| card.intersection(other).count() == 1));
    }
}

#[test]
fn the_flags_that_decks_lists_build_what_it_lists() {
    let decks = run("decks --json", "").json();
    for deck in decks.as_array().unwrap().iter().filter(|deck| deck["symbols"].as_u64() < Some(80)) {
        let cards = run(&format!("design {}", deck["flags"].as_str().unwrap()), "").out;
        let report =
            run(&format!("verify - --json --tau {} --shared {}", deck["tau"], deck["shared"]), &cards);
        let report = report.expect(0, &[]).json();
        assert_eq!((&report["cards"], &report["symbols"]), (&deck["cards"], &deck["symbols"]));
        assert_eq!(report["per_card"], json!({"min": deck["per_card"], "max": deck["per_card"]}));
    }
}

#[test]
fn the_documented_table_is_the_catalogue() {
    let page = include_str!("../docs/reference/mathematics.md");
    let table = page.lines().skip_while(|line| !line.starts_with("| τ | λ |")).skip(2);
    let documented = Vec::from_iter(table.take_while(|line| line.starts_with('|')));
    let decks = run("decks --json", "").json();
    let shown = |deck: &&Value| deck["tau"] != 2 || deck["per_card"].as_u64() <= Some(13);
    let row = |deck: &Value| {
        let numbers = ["tau", "shared", "cards", "per_card", "symbols"].map(|key| deck[key].to_string());
        let minimal = if deck["proven_minimal"] == true { "yes" } else { "" };
        format!("| {} | {} | {minimal} |", numbers.join(" | "), deck["construction"].as_str().unwrap())
    };
    assert_eq!(documented, Vec::from_iter(decks.as_array().unwrap().iter().filter(shown).map(row)));
}

#[test]
fn verify_finds_the_rule_that_holds() {
    run("verify -", FANO).expect(0, &["any 2 cards share exactly 1 symbol", "every symbol is on 3 cards"]);
    let holds = |flags: &str, parts| run("verify -", &run(flags, "").out).expect(0, parts);
    holds(
        "design --tau 3",
        &["Holds: any 3 cards share exactly 1", "also holds that any 2 cards share exactly 5"],
    );
    holds("design --shared 2", &["Holds: any 2 cards share exactly 2 symbols", "79 cards"]);
    holds("design --cards 55", &["42 symbols on 8 cards", "14 symbols on 7 cards", "1 symbol on 6 cards"]);
}

#[test]
fn a_failure_names_the_cards_and_their_symbols() {
    let broken = FANO.replace("3,4,6", "3,4,2");
    run("verify -", &broken).expect(1, &["cards 1 and 3 share 2 symbols: 2 and 4", "No rule holds"]);
    let report = run("verify - --json", &broken).expect(1, &[]).json();
    assert_eq!(
        (&report["holds"], &report["cards"], &report["symbols"]),
        (&json!(false), &json!(7), &json!(7))
    );
    assert_eq!(report["witness"]["cards"], json!([1, 3]));

    run("verify -", &format!("{FANO}4,2,1")).expect(1, &["cards 1 and 8 are duplicates"]);
    run("verify -", &FANO.replace("7,1,3", "7,1,3,7")).expect(1, &["card 7 holds the symbol 7 twice"]);
    run("verify -", "ant,bee\nBee.,cat\ncat,ant").expect(1, &["\"bee\" and \"Bee.\" count as different"]);
    run("verify - --tau 3", FANO).expect(1, &["Another rule holds: any 2 cards share exactly 1 symbol"]);
}

#[test]
fn skipped_rows_and_poor_decks_are_warned_of() {
    let run = run("verify -", "My deck\nsun,moon\nsun,star,cloud\nsun,rain\n").expect(0, &[]);
    for part in ["skipped line 1", "uneven", "trivial: the symbol \"sun\""] {
        assert!(run.err.contains(part), "{}", run.err);
    }
}

#[test]
fn a_steiner_system_is_no_deck_but_its_dual_is() {
    let blocks = run("design --steiner 3,4,8", "").expect(0, &["--dual"]).out;
    assert_eq!(blocks.lines().count(), 14);
    run("verify - --steiner 3,4,8", &blocks).expect(0, &["S(3,4,8)", "14 blocks, 8 points"]);
    run("verify - --steiner 2,4,8", &blocks).expect(1, &["points 1 and 2 are together in blocks 1, 2 and 3"]);
    run("verify - --tau 3", &blocks)
        .expect(1, &["cards 1, 2 and 3 share 2 symbols", "With --dual", "valid deck"]);
    run("verify - --tau 3 --dual", &blocks).expect(0, &["8 cards, 14 symbols, 7 symbols a card"]);

    let deck = run("design --steiner 3,4,8 --dual", "").out;
    run("verify - --tau 3", &deck).expect(0, &[]);
    run("verify - --steiner 3,4,8 --dual", &deck).expect(0, &[]);
}

#[test]
fn a_matrix_gives_its_deck_with_numbers_or_ids() {
    let symbols = |cards: &[BTreeSet<usize>]| BTreeSet::from_iter(cards.iter().flatten().copied());
    let numbered = run("design --parity-check - --field 2", WORKED_MATRIX).rows();
    assert_eq!((numbered.len(), symbols(&numbered)), (6, BTreeSet::from_iter(1..=11)));
    let ids = run("design --parity-check - --field 2 --ids", WORKED_MATRIX).rows();
    assert_eq!(&(&ids[0] & &ids[2]) & &ids[5], BTreeSet::from([5]));
    run("design --parity-check - --field 2 --tau 2", WORKED_MATRIX).expect(2, &["4 rows"]);
}

#[test]
fn bad_requests_exit_2_with_a_hint_and_no_output() {
    for (arguments, cause) in [
        ("design --tau 40", "2 to 12"),
        ("design --per-card 100000", "limit of 33"),
        ("design --per-card 15", "order 14"),
        ("design --shared 1000000", "limit"),
        ("design --steiner 2,3,8", "cannot exist"),
        ("decks --tau 1", "2 to 12"),
        ("verify - --tau 40", "2 to 12"),
        ("verify - --tau 8", "the deck has 7"),
        ("verify no-such-deck.csv", "no-such-deck.csv: it does not exist"),
    ] {
        assert_eq!(run(arguments, FANO).expect(2, &[cause, "hint:"]).out, "");
    }
}

#[test]
fn a_refusal_names_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("empty.csv");
    fs::write(&file, "").unwrap();
    run_with(["verify", file.to_str().unwrap()], "").expect(2, &["empty.csv: there are no cards"]);
}

#[test]
fn decks_marks_what_the_pictures_can_make() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("words.txt");
    fs::write(&file, "ant\nbee\ncat\ndog\neel\nfox\ngnu\nhen\nibis\njay\nkoi\nlark\n").unwrap();
    let arguments = ["decks", "--tau", "2", "--symbols", file.to_str().unwrap()];
    let table = run_with(arguments, "").expect(0, &["you have 12"]).out;
    let marked = table.lines().filter_map(|line| line.strip_prefix("*  ")?.split_whitespace().next());
    assert_eq!(Vec::from_iter(marked), ["7", "9"]);
    let decks = run_with(arguments.into_iter().chain(["--json"]), "").json();
    assert_eq!((&decks[1]["can_make"], &decks[2]["can_make"]), (&json!(true), &json!(false)));
}

#[test]
fn a_built_deck_is_checked_against_its_own_rule_and_files() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path().join("deck");
    let place = folder.to_str().unwrap();
    run_with(["build", "--shared", "2", "--per-card", "4", "--out", place], "").expect(0, &[]);
    for path in [folder.clone(), folder.join("deck.json")] {
        run_with(["verify", path.to_str().unwrap()], "").expect(0, &["share exactly 2 symbols", "least gap"]);
    }
    run_with(["verify", folder.join("deck.csv").to_str().unwrap()], "").expect(0, &["7 cards, 7 symbols"]);
    run_with(["verify", place, "--shared", "1"], "").expect(1, &["cards 1 and 2 share 2 symbols"]);

    fs::write(folder.join("deck.pdf"), "another file").unwrap();
    run_with(["verify", place], "").expect(1, &["Fails:", "deck.pdf"]);
    let report = run_with(["verify", place, "--json"], "").json();
    assert_eq!((&report["holds"], &report["witness"]), (&json!(false), &Value::Null));
    assert!(report["clearances"].is_object() && report["faults"].as_array().unwrap().len() == 1);
}
