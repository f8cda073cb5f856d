//! Which text is the name of which picture, where nothing but their places joins them.

use kurbo::Rect;

/// A paragraph that is neither empty nor a title, or a cell of one column.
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

/// For each picture of a slide, the text that stands close under it; or else above it. None unless each has its own.
pub fn by_place<'a>(pictures: &[Rect], texts: &'a [(Rect, String)]) -> Vec<&'a str> {
    let all_with = |gap: fn(Rect, Rect) -> f64| {
        let nearest = |&picture: &Rect| {
            let is_close = |&at: &usize| {
                let text = texts[at].0;
                (picture.x0..picture.x1).contains(&text.center().x)
                    && (-0.2..0.4).contains(&(gap(picture, text) / picture.height()))
            };
            let far = |at: usize| gap(picture, texts[at].0);
            (0..texts.len()).filter(is_close).min_by(|&a, &b| far(a).total_cmp(&far(b)))
        };
        let places: Vec<usize> = pictures.iter().map(nearest).collect::<Option<_>>()?;
        let are_distinct = places.iter().enumerate().all(|(at, place)| !places[..at].contains(place));
        are_distinct.then(|| places.iter().map(|&at| texts[at].1.as_str()).collect())
    };
    let under = all_with(|picture, text| text.y0 - picture.y1);
    // The one text above a lone picture is the slide's title.
    let above = || all_with(|picture, text| picture.y0 - text.y1).filter(|_| pictures.len() > 1);
    under.or_else(above).unwrap_or_default()
}
