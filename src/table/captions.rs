//! Which line of running text is the name of which picture.

/// A paragraph that is neither empty nor a title.
pub struct Paragraph<P> {
    pub pictures: Vec<P>,
    pub text: String,
}

/// Each picture with its line, if all of them have one in the same way: beside them, under them or above them.
pub fn of<P: Copy>(paragraphs: &[Paragraph<P>]) -> Vec<(P, &str)> {
    let places = Vec::from_iter((0..paragraphs.len()).filter(|&at| !paragraphs[at].pictures.is_empty()));
    let at_offset = |offset: isize| {
        let captioned = |&at: &usize| {
            let line = paragraphs.get(at.checked_add_signed(offset)?)?;
            let is_its_own = offset == 0 || line.pictures.is_empty();
            match paragraphs[at].pictures[..] {
                [picture] if is_its_own && !line.text.is_empty() => Some((picture, line.text.as_str())),
                _ => None,
            }
        };
        places.iter().map(captioned).collect::<Option<Vec<_>>>()
    };
    match [0, 1, -1].map(at_offset) {
        [Some(captions), ..] | [None, Some(captions), None] | [None, None, Some(captions)] => captions,
        // With a line before the first and one after the last, every name could be off by one.
        _ => Vec::new(),
    }
}
