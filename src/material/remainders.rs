//! Divisions whose answers have a remainder, such as 7 ÷ 2 = 3 r 1.

use unicode_normalization::UnicodeNormalization;

/// What stands between a quotient and its remainder, in lower case and without dots.
const MARKS: [&str; 8] = ["r", "rem", "remainder", "rest", "reste", "resto", "あまり", "余り"];

/// The right answer, written as the given one is, if these are such a division and a false answer to it.
pub fn correction(sum: &str, answer: &str) -> Option<String> {
    let [sum, answer] = [sum, answer].map(|text| String::from_iter(text.nfkc()));
    let whole = |text: &str| text.trim().parse::<u64>().ok();
    let (dividend, divisor) = sum.split_once(['÷', '/', ':'])?;
    let (dividend, divisor) = (whole(dividend)?, whole(divisor)?);
    let right = (dividend.checked_div(divisor)?, dividend % divisor);

    let between = answer.trim().trim_matches(|letter: char| letter.is_ascii_digit());
    let mark = between.trim_matches([' ', '.', ',', ':']).to_lowercase();
    // Japanese books write dots alone.
    if !MARKS.contains(&&*mark) && between.trim() != "..." {
        return None;
    }
    let (quotient, remainder) = answer.split_once(between)?;
    ((whole(quotient)?, whole(remainder)?) != right).then(|| format!("{}{between}{}", right.0, right.1))
}
