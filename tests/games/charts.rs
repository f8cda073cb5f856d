use std::fs;

use resvg::usvg::{self, Node, Rect};

use crate::support::*;

#[test]
fn charts_have_axis_titles_and_a_legend_even_for_one_game() {
    let folder = tempfile::tempdir().unwrap();
    for (mode, words) in [
        ("domemo --games 1", ["Declarations", "Share of games", "greedy ("]),
        ("domemo --games 1 --table normal,greedy", ["Seat, in order", "Share won", "games won"]),
        ("uno --matches 1 --players 10", ["Final score", "Share of matches", "seat J"]),
        ("memory --games 1 --ranks 1", ["Moves to clear", "Share of games", "capacity 4"]),
        ("memory --games 1 --sweep", ["Capacity", "Mean moves", "perfect memory"]),
        (
            "memory --games 1 --capacity 0,0 --ranks 2 --copies 2",
            ["Seat, in order", "Share won", "equal share"],
        ),
        ("memory --exact --ranks 1", ["Ranks", "Mean moves", "perfect memory"]),
    ] {
        program(mode).args(["--chart", "chart.svg"]).current_dir(&folder).assert().success();
        let svg = fs::read_to_string(folder.path().join("chart.svg")).unwrap();
        assert!(words.iter().all(|word| svg.contains(word)) && !svg.contains("NaN"), "{mode}");
    }
}

#[test]
fn a_png_chart_has_its_title_drawn() {
    let folder = tempfile::tempdir().unwrap();
    program("domemo --games 100 --chart chart.PNG").current_dir(&folder).assert().success();
    let picture = image::open(folder.path().join("chart.PNG")).unwrap();
    let heading = picture.crop_imm(0, 0, picture.width(), 100).into_luma8();
    assert!(heading.pixels().filter(|pixel| pixel.0[0] < 100).count() > 2000);
}

/// The boxes round a chart's texts, and round the dashes of its reference line.
fn texts_and_dashes(mode: &str) -> (Vec<(String, Rect)>, Vec<Rect>) {
    let folder = tempfile::tempdir().unwrap();
    program(mode).args(["--chart", "chart.svg"]).current_dir(&folder).assert().success();
    let mut options = usvg::Options::default();
    options.fontdb_mut().load_font_data(dejavu::sans::regular().to_vec());
    options.fontdb_mut().load_font_data(dejavu::sans::bold().to_vec());
    let tree = usvg::Tree::from_data(&fs::read(folder.path().join("chart.svg")).unwrap(), &options).unwrap();
    let (mut texts, mut dashes) = (Vec::new(), Vec::new());
    for node in tree.root().children() {
        let bounds = node.abs_bounding_box();
        match node {
            Node::Text(text) => {
                texts.push((text.chunks()[0].text().to_owned(), text.flattened().bounding_box()))
            }
            Node::Path(_) if bounds.height() == 0.0 && bounds.width() <= 7.0 => {
                dashes.push(node.abs_stroke_bounding_box())
            }
            _ => {}
        }
    }
    assert!(texts.iter().all(|(_, bounds)| bounds.right() < tree.size().width()), "{mode}");
    (texts, dashes)
}

#[test]
fn no_label_touches_the_reference_line_or_another_label() {
    let touch = |a: &Rect, b: &Rect| {
        a.left() < b.right() + 1.0
            && b.left() < a.right() + 1.0
            && a.top() < b.bottom() + 1.0
            && b.top() < a.bottom() + 1.0
    };
    let uno =
        (2..=10).map(|players| format!("uno --games 400 --players {players} --strategy random,sensible"));
    let others = [
        // One tall bar brings the line down to just above the rest.
        "uno --games 400 --players 3 --strategy sensible --target 2000",
        "uno --games 400 --players 7 --strategy sensible --target 2000",
        "domemo --table greedy,normal,normal,normal,random-no-repeat",
        "domemo --table greedy,low-cycle,normal --seats rotate",
        "memory --capacity 1,2,3,4,5,6,7,8,hard,perfect --games 500",
        "memory --ranks 64 --games 1 --capacity 200,200,200,200,200,200,200,200,perfect,perfect",
    ];
    for mode in uno.chain(others.map(str::to_owned)) {
        let (texts, dashes) = texts_and_dashes(&mode);
        assert!(texts.len() > 12 && dashes.len() > 50, "{mode}");
        for (nth, (words, bounds)) in texts.iter().enumerate() {
            assert!(!dashes.iter().any(|dash| touch(dash, bounds)), "{mode}: the line crosses {words}");
            let neighbour = texts[..nth].iter().find(|(_, other)| touch(other, bounds));
            assert_eq!(neighbour, None, "{mode}: {words}");
        }
    }
}
