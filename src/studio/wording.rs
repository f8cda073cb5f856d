//! Errors and warnings in the words of the page's controls.

use serde_json::Value;

use super::project::{LIST, Project, StoredFile};
use crate::common::{
    diag::{Diagnostic, Remark},
    language::Language,
    messages::*,
    text::{Part, typed},
};

/// The syntax tree of the page's entries, which it words by itself. On the web, the packager ships the same.
#[cfg(not(target_family = "wasm"))]
pub fn catalogue() -> fluent_syntax::ast::Resource<&'static str> {
    let source = include_str!("../../languages/en/page.ftl");
    fluent_syntax::parser::parse_runtime(source).expect("the tests read it too")
}

pub fn remark(diagnostic: &Diagnostic, project: &Project) -> Remark {
    remark_on(diagnostic, &Vec::from_iter(&project.files()))
}

/// `files` are called by the names that they had when the user chose them.
pub fn remark_on(diagnostic: &Diagnostic, files: &[&StoredFile]) -> Remark {
    let language = Language::English;
    diagnostic.worded(language, |mention| named(mention, files, language).in_language(language))
}

fn named(mention: &Mention, files: &[&StoredFile], language: Language) -> Text {
    match mention {
        Mention::File(path) if path == LIST => text!("page-your-symbols"),
        Mention::File(path) => match files.iter().find(|file| *path == file.path) {
            Some(file) => file.name().text(),
            None => path.file_name().unwrap_or_default().to_string_lossy().text(),
        },
        Mention::Card(number) => text!("card-number", number),
        Mention::Key(key) => text!("page-quoted", name = label(*key, language)),
        Mention::Set(settings) => {
            let each = settings.iter().map(|(key, value)| setting(*key, value, language));
            let together = each.reduce(|first, second| text!("page-set-both", first, second));
            together.unwrap_or(Text::Run(Vec::new()))
        }
        Mention::FetchModels => text!("page-quoted", name = text!("page-find-faces")),
    }
}

/// A setting that only a template can give goes by its key.
fn label(key: Key, language: Language) -> String {
    language.entry(&format!("label-{}", key.name())).unwrap_or_else(|| key.name().to_owned())
}

fn setting(key: Key, value: &Value, language: Language) -> Text {
    let label = label(key, language);
    match (key, value.as_u64()) {
        (Key::PerCard, Some(count)) => text!("page-set-per-card", count),
        (Key::Cards, Some(count)) => text!("page-card-count", count),
        (Key::Tau, Some(count)) => text!("page-set-tau", count),
        (Key::Shared, Some(count)) => text!("page-set-shared", count),
        (Key::Sums, _) => text!("page-quoted", name = text!("page-keep-as-typed")),
        _ if *value == Value::Bool(true) => text!("page-quoted", name = label),
        _ => {
            let typed = typed(value);
            let shown = language.entry(&format!("value-{}-{typed}", key.name())).unwrap_or(typed);
            text!("page-set", label, shown)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_setting_is_called_as_its_control_is() {
        let said = |mention| named(&mention, &[], Language::English).to_string();
        assert_eq!(said(Mention::Key(Key::Gap)), "“Gap between”");
        assert_eq!(said(Key::Crop.to("none")), "“Cut photos: Not at all”");
        assert_eq!(said(Key::Back.to("none")), "“Card backs: Blank”");
        assert_eq!(said(Key::MinSize.to("5mm")), "“min-size: 5mm”");
        let both = Mention::Set(vec![(Key::PerCard, 6.into()), (Key::Fill, true.into())]);
        assert_eq!(said(both), "6 symbols a card with “filled up with ours”");
    }
}
