//! Which texts a player would read as the same.

use super::as_read;

/// In each run, the characters are taken for the first.
const CONFUSED: [&str; 6] = ["lI|ǀ", "O0", "'’‘`´ʼ′", "\"“”„″", "-‐‑–—−", "x×"];
/// Each character beside what it becomes upside down.
const TURNED: [&str; 17] =
    ["69", "bq", "dp", "nu", "MW", "OO", "88", "11", "ll", "oo", "xx", "ss", "++", "--", "==", "÷÷", "  "];

pub struct Spelling {
    seen: String,
    /// "A" and "a" are a fair pair in an alphabet deck; "May" and "may" are not.
    in_any_case: Option<String>,
    /// Unless it makes no sense upside down, or is underlined.
    turned: Option<String>,
}

impl Spelling {
    pub fn of(text: &str, marks_turns: bool) -> Self {
        let like =
            |letter| CONFUSED.iter().find(|run| run.contains(letter)).and_then(|run| run.chars().next());
        let seen_as =
            |text: &str| text.chars().map(|letter| like(letter).unwrap_or(letter)).collect::<String>();
        let turn = |letter| {
            let pair = TURNED.iter().find(|pair| pair.contains(letter))?;
            pair.chars().find(|&other| other != letter).or(Some(letter))
        };
        let read = as_read(text);
        let seen = seen_as(&read);
        Self {
            in_any_case: (read.chars().count() > 2).then(|| seen_as(&read.to_lowercase())),
            turned: seen.chars().rev().map(turn).collect::<Option<_>>().filter(|_| !marks_turns),
            seen,
        }
    }

    pub fn is_like(&self, other: &Self, may_turn: bool) -> bool {
        self.seen == other.seen
            || self.in_any_case.is_some() && self.in_any_case == other.in_any_case
            || may_turn && self.turned.as_ref() == Some(&other.seen)
    }
}
