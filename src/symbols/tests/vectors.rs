use base64::{Engine, engine::general_purpose::STANDARD};
use kurbo::Rect;
use resvg::usvg;

use super::*;

fn written(face: &Face) -> String {
    let Drawing::Vector(tree) = &face.drawing else { panic!("it is not a vector") };
    tree.to_string(&usvg::WriteOptions { preserve_text: true, ..Default::default() })
}

#[track_caller]
fn assert_crop(source: impl AsRef<[u8]>, expected: Rect) {
    let crop = face_of(source).unwrap().crop;
    assert!(crop.contains_rect(expected.inset(-0.01)) && expected.inset(0.6).contains_rect(crop), "{crop:?}");
}

#[test]
fn the_crop_is_the_ink_within_the_view_box() {
    assert_crop(svg(r#"<rect x="60" y="-50" width="90" height="80"/>"#), Rect::new(60.0, 0.0, 100.0, 30.0));
    assert_crop(svg(r#"<rect x="40" y="40" width="2" height="1"/>"#), Rect::new(40.0, 40.0, 42.0, 41.0));
}

#[test]
fn an_svg_is_read_however_it_was_saved() {
    let body = r#"<style>.a{fill:url(#g)}</style><linearGradient id="g"><stop stop-color="red"/></linearGradient>
        <rect class="a" x="10" y="20" width="70" height="60"/>"#;
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    std::io::Write::write_all(&mut packed, svg(body).as_bytes()).unwrap();
    for source in [
        format!("\n<?xml version=\"1.0\"?>\n<!-- café -->{}", svg(body)).into_bytes(),
        format!("\u{feff}{}", svg(body)).encode_utf16().flat_map(u16::to_le_bytes).collect(),
        format!(r#"<svg viewBox="0 0 100 100">{body}</svg>"#).into_bytes(),
        svg(&format!(r#"<rect width="100%" height="100%" fill="white"/>{body}"#)).into_bytes(),
        packed.finish().unwrap(),
    ] {
        assert_crop(source, Rect::new(10.0, 20.0, 80.0, 80.0));
    }
}

#[test]
fn text_becomes_outlines() {
    let face =
        face_of(svg(r#"<text x="5" y="50" font-size="30" font-family="sans-serif">Hello</text>"#)).unwrap();
    assert!(face.crop.width() > 60.0 && !written(&face).contains("<text"));
    assert_mentions(&refusal(face_of(svg("<text y='50'>a\u{10fffd}</text>"))), &["U+10FFFD"]);
}

#[test]
fn a_white_drawing_is_outlined() {
    for body in [
        r#"<circle cx="50" cy="50" r="50" fill="white"/>"#,
        r#"<circle cx="50" cy="50" r="60" fill="white"/>"#,
    ] {
        let face = face_of(svg(body)).unwrap();
        assert!((103.5..106.0).contains(&face.crop.width()), "{:?}", face.crop);
        assert!(written(&face).contains("stroke=\"#4a5260\""));
    }
}

#[test]
fn a_drawing_that_fills_its_frame_is_cropped_only_when_asked() {
    let tile = svg(r#"<rect width="100" height="100" fill="teal"/>"#);
    let round = treated(&tile, Treatment { crop: Crop::Round, ..Treatment::default() }).unwrap();
    assert!(round.silhouette.outline.reach() < 0.58);
    assert!(face_of(&tile).unwrap().silhouette.outline.reach() > 0.7);
}

#[test]
fn an_embedded_photo_loses_its_metadata() {
    let jpeg = encoded(photo(1, 90, 60), ImageFormat::Jpeg);
    let tagged = [&jpeg[..2], b"\xff\xe1\0\x0eExif\0\0SECRET", &jpeg[2..]].concat();
    let link = format!("data:image/jpeg;base64,{}", STANDARD.encode(tagged));
    let face = face_of(svg(&format!(r#"<image width="90" height="60" href="{link}"/>"#))).unwrap();
    let text = written(&face);
    let data = text.split("base64,").nth(1).unwrap().split('"').next().unwrap();
    let kept = STANDARD.decode(data.trim()).unwrap();
    assert!(kept.starts_with(&[0xff, 0xd8]) && !kept.windows(6).any(|part| part == b"SECRET"));
}

#[test]
fn no_hidden_part_of_a_photo_is_kept() {
    let halves =
        RgbaImage::from_fn(80, 40, |x, _| Rgba(if x < 40 { [0, 0, 220, 255] } else { [220, 0, 0, 255] }));
    let link = format!("data:image/png;base64,{}", STANDARD.encode(encoded(halves, ImageFormat::Png)));
    let image = |width: u32| format!(r#"<image width="{width}" height="{}" href="{link}"/>"#, width / 2);
    let has_red = |body: &str| {
        let text = written(&face_of(svg(body)).unwrap());
        let files = Vec::from_iter(text.split("base64,").skip(1).map(|rest| rest.split('"').next().unwrap()));
        assert!(!files.is_empty(), "{body}");
        files.iter().any(|data| {
            let file = STANDARD.decode(data.trim()).unwrap();
            image::load_from_memory(&file)
                .unwrap()
                .into_rgba8()
                .pixels()
                .any(|pixel| pixel[0].saturating_sub(pixel[2]) > 60)
        })
    };
    let (small, left) = (image(100), r#"width="45" height="50""#);
    let inner = STANDARD.encode(svg(&image(240)));
    for body in [
        image(240),
        format!(r#"<clipPath id="c"><rect {left}/></clipPath><g clip-path="url(#c)">{small}</g>"#),
        format!(r#"<mask id="m"><rect {left} fill="white"/></mask><g mask="url(#m)">{small}</g>"#),
        format!(r#"{small}<rect x="45" width="55" height="60"/>"#),
        format!(r#"<g opacity="0">{small}</g><circle cx="50" cy="80" r="9"/>"#),
        format!(r#"<pattern id="p" width="9" height="9">{small}</pattern><rect {left} fill="url(#p)"/>"#),
        format!(r#"<image width="100" height="100" href="data:image/svg+xml;base64,{inner}"/>"#),
    ] {
        assert!(!has_red(&body), "{body}");
    }
    let beside_a_dot = format!(r#"{small}<circle cx="50" cy="80" r="9"/>"#);
    assert!(has_red(&beside_a_dot) && written(&face_of(svg(&beside_a_dot)).unwrap()).contains("<path"));
    assert_crop(svg(&image(240)), Rect::new(0.0, 0.0, 100.0, 100.0));
}

#[test]
fn another_file_is_never_read() {
    let folder = Folder::new();
    let other = folder.put("other.png", encoded(photo(1, 9, 9), ImageFormat::Png));
    let linking = svg(&format!(r#"<circle r="9"/><image width="9" height="9" href="{}"/>"#, other.display()));
    assert_mentions(&refusal(face_of(linking)), &["links to another file"]);
}

#[test]
fn depth_and_size_are_limited() {
    let nested = |depth| {
        svg(&format!("{}<circle r='9'/>{}", "<g opacity='.999'>".repeat(depth), "</g>".repeat(depth)))
    };
    assert!(face_of(nested(90)).is_ok());
    assert_mentions(&refusal(face_of(nested(50_000))), &["limit of 100 levels"]);
    let copies = |levels: usize, each: usize| {
        let level =
            |n: usize| format!("<g id='n{}'>{}</g>", n + 1, format!("<use href='#n{n}'/>").repeat(each));
        svg(&format!("<circle id='n0' r='9'/>{}", (0..levels).map(level).collect::<String>()))
    };
    assert_mentions(&refusal(face_of(copies(400, 1))), &["limit of 100 levels"]);
    assert_mentions(&refusal(face_of(copies(9, 10))), &["limit of 200000 elements"]);
    assert_mentions(&refusal(face_of(&svg("<circle r='9'/>")[..70])), &["damaged"]);
}

#[test]
fn what_would_print_wrongly_is_refused_or_flattened() {
    let beside_a_dot = |body: &str| face_of(svg(&format!("<circle cx='50' cy='50' r='9'/>{body}")));
    for (body, feature) in [
        ("<path d='M0 0H9V9Z' fill='var(--c)'/>", "CSS variables"),
        ("<flowRoot><flowPara>hello</flowPara></flowRoot>", "flowed text"),
        ("<foreignObject><p>hello</p></foreignObject>", "text in HTML"),
    ] {
        assert_mentions(&refusal(beside_a_dot(body)), &[feature]);
    }
    assert!(beside_a_dot("<flowRoot><flowPara/></flowRoot>").is_ok());
    for (spread, filters) in [("pad", 0), ("reflect", 1)] {
        let stops = "<stop stop-color='red'/><stop offset='1' stop-color='blue'/>";
        let gradient =
            format!("<radialGradient id='g' r='.1' spreadMethod='{spread}'>{stops}</radialGradient>");
        let face =
            beside_a_dot(&format!("{gradient}<circle cx='50' cy='50' r='40' fill='url(#g)'/>")).unwrap();
        assert!(matches!(&face.drawing, Drawing::Vector(tree) if tree.filters().len() == filters));
    }
}
