//! A Word file: its first table, or else its lines.

use std::collections::HashMap;

use resvg::usvg::roxmltree::Node;

use super::{
    archive::{Archive, attribute, links, within},
    equation,
    grid::{self, Cell, Contents, Grid, Limits, MOST_COVER_ROWS, Source, Table},
    ruby,
};
use crate::common::{messages::*, most};

pub const DOCUMENT: &str = "word/document.xml";
/// What is in these is not a part of the text: settings, deleted words, text boxes, and copies for older programs.
const APART: [&str; 6] = ["pPr", "rPr", "del", "moveFrom", "txbxContent", "Fallback"];

/// With a warning of any table that was not read.
pub fn contents(archive: &mut Archive, limits: Limits) -> Result<(Contents, Option<Warning>)> {
    let styles = style_names(archive)?;
    let parts = links(archive, DOCUMENT)?;
    archive.xml(DOCUMENT, |root| {
        let lines = lines(root, &styles);
        let tables = Vec::from_iter(within(root, "tbl").filter(|table| is_in_the_flow(*table)));
        // A worksheet often starts with a small table for the pupil's name.
        let is_list = |table: &Node| children(*table, "tr").count() > MOST_COVER_ROWS;
        let is_prose_a_list = lines.iter().filter(|line| !line.is_empty()).count() > MOST_COVER_ROWS;
        let chosen =
            tables.iter().position(is_list).or((!tables.is_empty() && !is_prose_a_list).then_some(0));
        let unread = tables.len() - usize::from(chosen.is_some());
        let omission =
            (unread > 0).then(|| warning!("other-tables-unread", unread, read = chosen.map(|at| at + 1)));
        let contents = match chosen {
            Some(at) => unframed(table(tables[at], &parts, limits)?),
            None => Contents::Text(lines.join("\n")),
        };
        Ok((contents, omission))
    })?
}

fn name<'a>(node: Node<'a, '_>) -> &'a str {
    node.tag_name().name()
}

fn children<'a, 'xml>(node: Node<'a, 'xml>, wanted: &'a str) -> impl Iterator<Item = Node<'a, 'xml>> {
    node.children().filter(move |child| name(*child) == wanted)
}

/// The value of a setting such as `pStyle`, among the node's own.
fn setting<'a>(node: Node<'a, '_>, group: &'a str, setting: &'a str) -> Option<&'a str> {
    children(children(node, group).next()?, setting)
        .next()
        .map(|found| attribute(found, "val").unwrap_or("1"))
}

fn is_in_the_flow(node: Node) -> bool {
    !node.ancestors().skip(1).any(|above| name(above) == "tbl" || APART.contains(&name(above)))
}

/// A style's id is in the user's language, and its name always in English.
fn style_names(archive: &mut Archive) -> Result<HashMap<String, String>> {
    archive.xml("word/styles.xml", |root| {
        let named = |style: Node| {
            let name = attribute(children(style, "name").next()?, "val")?.to_lowercase();
            Some((attribute(style, "styleId")?.to_owned(), name))
        };
        within(root, "style").filter_map(named).collect()
    })
}

/// Titles are marked as Markdown marks them, and so is the prose round a numbered or bulleted list.
fn lines(root: Node, styles: &HashMap<String, String>) -> Vec<String> {
    let style = |paragraph: Node| {
        setting(paragraph, "pPr", "pStyle").and_then(|id| styles.get(id)).map_or("", String::as_str)
    };
    let is_listed = |paragraph: Node| {
        setting(paragraph, "pPr", "numPr").is_some() || style(paragraph).starts_with("list")
    };
    let paragraphs = within(root, "p").filter(|paragraph| is_in_the_flow(*paragraph));
    let paragraphs = Vec::from_iter(paragraphs.map(|paragraph| (paragraph, text(paragraph))));
    let is_list = most(paragraphs.iter().filter(|(_, text)| !text.is_empty()), |&(one, _)| is_listed(one));
    let line = |(paragraph, text): (Node, String)| {
        let is_title = style(paragraph).starts_with("heading") || style(paragraph).ends_with("title");
        let is_apart = is_title || is_list && !is_listed(paragraph);
        if is_apart && !text.is_empty() { format!("# {}", text.replace('\n', " ")) } else { text }
    };
    paragraphs.into_iter().map(line).collect()
}

/// A table of one cell is only a frame round its lines.
fn unframed(table: Table) -> Contents {
    match &table.rows[..] {
        [row] if row.cells.len() == 1 && row.cells[0].source == Source::Shown => {
            Contents::Text(row.cells[0].text.clone())
        }
        _ => Contents::Cells(table),
    }
}

fn table(table: Node, parts: &HashMap<String, String>, limits: Limits) -> Result<Table> {
    let mut grid = Grid::new(limits);
    let mut pictures = Vec::new();
    for (number, row) in (1..).zip(children(table, "tr")) {
        let columns = |said: Option<&str>| said.and_then(|count| count.parse::<u8>().ok()).map(usize::from);
        let mut column = columns(setting(row, "trPr", "gridBefore")).unwrap_or(0);
        let is_own = |cell: &Node| cell.ancestors().find(|above| name(*above) == "tr") == Some(row);
        for cell in within(row, "tc").filter(is_own) {
            grid.put(number, Cell::new(column, text(cell)))?;
            if let Some(part) = within(cell, "blip").find_map(|blip| parts.get(attribute(blip, "embed")?)) {
                pictures.push((number, Cell { source: Source::Picture, ..Cell::new(column, part) }));
            }
            column += columns(setting(cell, "tcPr", "gridSpan")).unwrap_or(1).max(1);
        }
    }
    Ok(Table::of(grid::with_pictures(grid.rows, pictures)))
}

fn text(node: Node) -> String {
    ruby::without_needless_spaces(marked_text(node).trim())
}

fn marked_text(top: Node) -> String {
    let mut text = String::new();
    let mut waiting = vec![top];
    while let Some(node) = waiting.pop() {
        let part = |wanted| {
            String::from_iter(
                children(node, wanted).flat_map(|part| within(part, "t")).flat_map(|t| t.text()),
            )
        };
        match name(node) {
            "t" => text += node.text().unwrap_or_default(),
            "tab" => text.push('\t'),
            "br" | "cr" => text.push('\n'),
            "oMath" => text += &equation::as_typed(node),
            "noBreakHyphen" => text.push('-'),
            "ruby" => text += &ruby::with_reading(&part("rubyBase"), &part("rt")),
            "r" if matches!(setting(node, "rPr", "vanish"), Some("1" | "true")) => {}
            other if APART.contains(&other) => {}
            other => {
                text += match (other, setting(node, "rPr", "vertAlign")) {
                    ("p", _) => "\n",
                    // 2⁵ would otherwise become 25.
                    ("r", Some("superscript")) if is_a_power(node) => "^",
                    _ => "",
                };
                waiting.extend(node.children().rev());
            }
        }
    }
    text
}

/// Unlike the "th" of 4th.
fn is_a_power(run: Node) -> bool {
    within(run, "t").filter_map(|text| text.text()).any(|text| text.contains(|c: char| c.is_ascii_digit()))
}
