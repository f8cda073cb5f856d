//! The output folder: nothing of the user's is lost, and no failure leaves a mixed deck unnoticed.

use std::{fs, process::Stdio, time::Duration};

use crate::support::Desk;

const SMALL: &str = "--per-card 3 --effort draft";

#[test]
fn a_rebuild_removes_its_own_leftovers_and_nothing_else() {
    let desk = Desk::new();
    desk.build(&format!("{SMALL} --size 40mm --export png,svg"));
    desk.write("deck/notes.txt", "mine");
    desk.write("deck/png/mine.png", "mine");
    desk.write("deck/png/card-02.png", "retouched");
    desk.build(SMALL);
    assert!(!desk.path("deck/svg").exists() && !desk.path("deck/png/card-01.png").exists());
    let kept = ["deck/notes.txt", "deck/png/mine.png", "deck/png/card-02.png"].map(|name| desk.text(name));
    assert_eq!(kept, ["mine", "mine", "retouched"]);
}

#[test]
fn a_file_that_no_build_wrote_is_never_overwritten() {
    for name in ["deck.pdf", "deck.json", "deck.csv", "preview.png"] {
        let desk = Desk::new();
        desk.write(&format!("deck/{name}"), "mine");
        desk.refuses(&format!("build {SMALL}"), &[name, "--out"]);
        assert_eq!(desk.text(&format!("deck/{name}")), "mine");
        let visible = fs::read_dir(desk.path("deck"))
            .unwrap()
            .filter(|entry| !entry.as_ref().unwrap().path().ends_with(".dobble-maker.lock"));
        assert_eq!(visible.count(), 1);
    }
}

#[test]
fn a_build_never_touches_its_own_inputs() {
    let desk = Desk::new();
    desk.build(&format!("{SMALL} --size 40mm --export png"));
    let inputs =
        || ["deck/preview.png", "deck/png/card-01.png", "deck/png/card-07.png"].map(|name| desk.read(name));
    let before = inputs();
    desk.refuses(
        &format!("build {SMALL} --back deck/preview.png"),
        &["preview.png", "made from it", "--out"],
    );
    desk.refuses(
        &format!("build {SMALL} --symbols deck/../deck/png --export png"),
        &["card-01.png", "made from it"],
    );
    assert!(inputs() == before);
    for _ in 0..2 {
        desk.build(&format!("{SMALL} --symbols deck/png"));
        assert!(inputs()[1..] == before[1..]);
    }
}

#[test]
fn an_edited_pdf_fails_verify_and_is_kept() {
    let desk = Desk::new();
    desk.build(SMALL);
    desk.write("deck/deck.pdf", "annotated");
    let run = desk.run("verify deck");
    assert!(run.code == Some(1) && run.stdout.contains("deck.pdf"), "{}", run.stdout);
    desk.refuses(&format!("build {SMALL}"), &["deck.pdf"]);
}

#[test]
fn a_manifest_cannot_make_a_build_delete_outside_its_folder() {
    let desk = Desk::new();
    desk.build(SMALL);
    desk.write("precious.csv", desk.read("deck/deck.csv"));
    desk.write("deck/deck.json", desk.text("deck/deck.json").replace("\"deck.csv\"", "\"../precious.csv\""));
    desk.refuses(&format!("build {SMALL}"), &["outside its folder"]);
    assert!(desk.path("precious.csv").exists());
}

#[test]
fn the_next_build_clears_up_after_a_crash_at_any_step() {
    let moves = ["deck.pdf", "deck.csv", "preview.png", "deck.json"];
    for (moved, half_done) in
        (0..=moves.len()).map(|moved| (moved, ".dobble-maker.ready")).chain([(0, ".dobble-maker.staging")])
    {
        let desk = Desk::new();
        desk.build(SMALL);
        desk.build(&format!("{SMALL} --seed 2 --out deck/{half_done}"));
        for name in &moves[..moved] {
            fs::rename(desk.path(&format!("deck/{half_done}/{name}")), desk.path(&format!("deck/{name}")))
                .unwrap();
        }
        let is_mixed = (1..moves.len()).contains(&moved);
        assert_eq!(desk.run("verify deck").code, Some(i32::from(is_mixed)), "after {moved} moves");
        desk.build(&format!("{SMALL} --seed 3"));
        desk.succeeds("verify deck");
        assert!(!desk.path(&format!("deck/{half_done}")).exists());
    }
}

#[test]
fn a_killed_build_never_stops_the_next() {
    let desk = Desk::new();
    desk.build(SMALL);
    for wait in [5, 40, 120, 250] {
        let mut child =
            desk.command(&format!("build {SMALL} --seed {wait}")).stdout(Stdio::null()).spawn().unwrap();
        std::thread::sleep(Duration::from_millis(wait));
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(desk.read("deck/deck.pdf").trim_ascii_end().ends_with(b"%%EOF"));
    }
    desk.build(SMALL);
    desk.succeeds("verify deck");
}

#[test]
fn builds_into_one_folder_at_once_leave_one_whole_deck() {
    let desk = Desk::new();
    let start =
        |seed| desk.command(&format!("build {SMALL} --seed {seed}")).stdout(Stdio::null()).spawn().unwrap();
    let children: Vec<_> = (1..=4).map(start).collect();
    assert!(children.into_iter().all(|mut child| child.wait().unwrap().success()));
    assert_eq!(desk.succeeds("verify deck").stderr, "");
}

/// A limit on file size fails a write part of the way through, as a full disk does.
#[cfg(unix)]
fn on_a_full_disk(desk: &Desk, blocks: usize, arguments: &str) -> String {
    let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" {arguments}");
    let mut shell = std::process::Command::new("sh");
    shell.current_dir(desk.path("")).args(["-c", &script, env!("CARGO_BIN_EXE_dobble-maker")]);
    let run = crate::support::Run::of(&mut shell);
    assert_eq!(run.code, Some(2), "{}", run.stderr);
    run.stderr
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_the_earlier_deck_whole() {
    let desk = Desk::new();
    desk.build(SMALL);
    let before = desk.read("deck/deck.json");
    assert!(
        on_a_full_disk(&desk, 20, &format!("build {SMALL} --seed 2")).contains("cannot write deck/deck.pdf")
    );
    assert!(before == desk.read("deck/deck.json") && !desk.path("deck/.dobble-maker.staging").exists());
    assert_eq!(desk.succeeds("verify deck").stderr, "");
}

#[cfg(unix)]
#[test]
fn a_template_or_a_chart_is_written_whole_or_not_at_all() {
    let desk = Desk::new();
    desk.write("chart.svg", "the last chart");
    assert!(on_a_full_disk(&desk, 1, "init").contains("cannot write deck.yaml"));
    assert!(
        on_a_full_disk(&desk, 1, "memory --games 10 --chart chart.svg").contains("cannot write chart.svg")
    );
    assert_eq!(crate::support::files_within(&desk.path("")), ["chart.svg"]);
    assert_eq!(desk.text("chart.svg"), "the last chart");
}
