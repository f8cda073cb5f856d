//! Cards as programs print them: `[0, 1, 2]`, `{1, 2, 3}` or `(1, 2, 3)`, nested or not.

use super::{
    cells::{Line, quoted_length},
    labels,
};

/// A line for each innermost pair of brackets, if that is how the text is arranged. Text outside
/// them stays as lines of its own, so that a card with a bracket missing is not lost.
pub fn groups(lines: &[Line]) -> Option<Vec<Line>> {
    [('[', ']'), ('{', '}'), ('(', ')')].into_iter().find_map(|(open, close)| {
        let mut scan = Scan::default();
        lines.iter().for_each(|line| scan.line(line, open, close));
        let unfinished = scan.group.take();
        scan.lines.extend(unfinished.filter(|line| has_words(&line.text)));
        (2 * scan.groups > scan.lines.len()).then_some(scan.lines)
    })
}

#[derive(Default)]
struct Scan {
    lines: Vec<Line>,
    /// How many of the lines are lists in brackets.
    groups: usize,
    /// The text since the last opening bracket, until that is closed.
    group: Option<Line>,
}

impl Scan {
    fn line(&mut self, line: &Line, open: char, close: char) {
        let mut rest = line.text.as_str();
        loop {
            let (text, after) = rest.split_at(find_unquoted(rest, [open, close]));
            let bracket = after.chars().next();
            let inside = self.group.is_some();
            let mut piece = self.group.take().unwrap_or(Line { number: line.number, text: String::new() });
            piece.text.push_str(text);
            match bracket {
                None if inside => self.group = Some(Line { text: piece.text + " ", ..piece }),
                Some(bracket) if inside && bracket == close => {
                    self.groups += usize::from(piece.text.trim().contains([',', ';', ' ', '\t']));
                    self.lines.push(piece);
                }
                Some(bracket)
                    if bracket == open && introduces_list(text) && piece.text.trim() == text.trim() => {}
                _ => self.lines.extend(Some(piece).filter(|piece| has_words(&piece.text))),
            }
            match bracket {
                None => return,
                Some(bracket) if bracket == open => {
                    self.group = Some(Line { number: line.number, text: String::new() })
                }
                Some(_) => {}
            }
            rest = &after[1..];
        }
    }
}

fn find_unquoted(text: &str, brackets: [char; 2]) -> usize {
    let mut at = 0;
    while let Some(found) = text[at..].find([brackets[0], brackets[1], '"']) {
        at += found;
        if !text[at..].starts_with('"') {
            return at;
        }
        at += quoted_length(&text[at..]).unwrap_or(1);
    }
    text.len()
}

/// As "Card 1", "deck =" and "array(" do.
fn introduces_list(text: &str) -> bool {
    let text = text.trim();
    text.ends_with([':', '=', '(']) || text.parse::<usize>().is_ok() || labels::is_label(text)
}

fn has_words(text: &str) -> bool {
    text.contains(|c: char| !c.is_whitespace() && !c.is_ascii_punctuation())
}
