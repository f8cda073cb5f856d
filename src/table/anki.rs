//! Anki's export, whose first lines, such as `#separator:tab`, say how to read the rest.

use super::{
    grid::{Limits, Table, Top},
    ruby::readings_in_brackets,
    text::{Dialect, SEPARATORS, replaced},
};
use crate::common::messages::*;

const KEYS: [&str; 7] = ["separator", "html", "columns", "tags", "deck", "notetype", "guid"];
const NAMED: [(&str, &str); 6] =
    [("tab", "\t"), ("comma", ","), ("semicolon", ";"), ("space", " "), ("pipe", "|"), ("colon", ":")];

fn directive(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.strip_prefix('#')?.split_once(':')?;
    KEYS.contains(&key.trim_end_matches(" column")).then_some((key, value))
}

/// `None` if the text is not one.
pub fn table(text: &str, limits: Limits) -> Result<Option<Table>> {
    if text.lines().next().and_then(directive).is_none() {
        return Ok(None);
    }
    let head = Vec::from_iter(text.split_inclusive('\n').take_while(|line| line.starts_with('#')));
    let said = || head.iter().filter_map(|line| directive(line.trim_end_matches(['\r', '\n'])));
    let value = |key| said().find(|said| said.0 == key).map(|said| said.1);
    // The headings and empty lines take the place of the head, so that rows keep their numbers.
    let (headings, rest) = (value("columns").unwrap_or_default(), &text[head.concat().len()..]);
    let (body, dialect) =
        (format!("{}{headings}\n{rest}", "\n".repeat(head.len() - 1)), Dialect::csv(limits));
    let named = |mark: &str| NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(mark.trim()));
    let mut rows = match value("separator").filter(|mark| !mark.is_empty()) {
        Some(mark) => dialect.split(&body, named(mark).map_or(mark, |named| named.1))?,
        None => {
            dialect.divided(&body, &SEPARATORS)?.map_or_else(|| dialect.lines(&body), |found| Ok(found.1))?
        }
    };
    let own =
        said().filter(|(key, _)| key.ends_with(" column")).filter_map(|said| said.1.trim().parse().ok());
    let (own, is_html): (Vec<usize>, _) =
        (own.collect(), value("html").is_some_and(|it| it.trim() == "true"));
    for row in &mut rows {
        row.cells.iter_mut().for_each(|cell| cell.text = shown(&cell.text, is_html));
        row.cells.retain(|cell| !own.contains(&(cell.column + 1)) && !cell.trimmed().is_empty());
    }
    rows.retain(|row| !row.cells.is_empty());
    let has_headings = rows.first().is_some_and(|row| row.number == head.len());
    Ok(Some(Table { rows, top: if has_headings { Top::Headings(0) } else { Top::Bare } }))
}

/// What a field shows: its words or, with none, the name of its picture.
fn shown(field: &str, is_html: bool) -> String {
    let field = replaced(field, "[sound:", "]", |_| String::new());
    let field = replaced(&field, "{{c", "}}", |cloze| cloze.split("::").nth(1).unwrap_or_default().into());
    if !is_html {
        return field;
    }
    let is_break = |tag: &str| ["br", "div", "/div", "/p", "/li"].iter().any(|name| tag.starts_with(name));
    let words = replaced(&readings_in_brackets(&field), "<", ">", |tag| "\n".repeat(is_break(tag).into()));
    let words = html_escape::decode_html_entities(&words);
    let lines = Vec::from_iter(words.lines().map(str::trim).filter(|line| !line.is_empty()));
    let picture = field.split_once("<img").and_then(|(_, tag)| tag.split_once("src=\"")?.1.split('"').next());
    picture
        .filter(|_| lines.is_empty())
        .map_or(lines.join("\n"), |name| html_escape::decode_html_entities(name).into())
}
