//! Cards as programs print them: `[0, 1, 2]`, `{1, 2, 3}` or `(1, 2, 3)`, nested or not.

use super::{
    LIST_LIMITS,
    cells::{Row, unsplit},
    labels,
};

/// A row for each innermost pair of brackets, if that is how the lines are arranged. Text outside
/// them stays as rows of its own, so that a card with a bracket missing is not lost.
pub fn groups(lines: &[Row]) -> Option<Vec<Row>> {
    [['[', ']'], ['{', '}'], ['(', ')']].into_iter().find_map(|[open, close]| {
        let (mut rows, mut groups) = (Vec::new(), 0);
        // The text since the last bracket, and the line that it starts on if that bracket opened.
        let (mut piece, mut opened) = (String::new(), None);
        let mut keep = |line: usize, text: String| {
            if text.contains(|c: char| !c.is_whitespace() && !c.is_ascii_punctuation()) {
                rows.push(Row { line, cells: vec![unsplit(&text)], label: None });
            }
        };
        for Row { line, cells, .. } in lines {
            let (mut is_quoted, is_comment) =
                (false, ["# ", "//"].iter().any(|mark| cells[0].text.starts_with(mark)));
            for letter in cells[0].text.chars().chain([' ']) {
                is_quoted ^= letter == '"';
                if is_quoted || is_comment || letter != open && letter != close {
                    piece.push(letter);
                    continue;
                }
                let text = std::mem::take(&mut piece);
                groups += usize::from(
                    letter == close && opened.is_some() && text.trim().contains([',', ';', ' ', '\t']),
                );
                if letter == close || !introduces_list(&text) || opened.is_some_and(|start| start < *line) {
                    keep(opened.unwrap_or(*line), text);
                }
                opened = (letter == open).then_some(*line);
                // The caller then refuses the text for its length.
                if groups > LIST_LIMITS.rows {
                    return None;
                }
            }
            if opened.is_none() {
                keep(*line, std::mem::take(&mut piece));
            }
        }
        keep(opened.unwrap_or_default(), piece);
        (2 * groups > rows.len()).then_some(rows)
    })
}

/// As "Card 1", "deck =" and "array(" do.
fn introduces_list(text: &str) -> bool {
    let text = text.trim();
    text.ends_with([':', '=', '(']) || text.parse::<usize>().is_ok() || labels::is_label(text)
}
