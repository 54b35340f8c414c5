//! A language: its messages, and English for those that it lacks.

use crate::{
    argument::{Argument, FUNCTIONS, Phrase},
    language_file::LanguageFile,
    pseudo::{PSEUDO, pseudo_text},
    text_id::text_id,
};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use fluent_syntax::ast::Pattern;
use std::sync::{Arc, LazyLock};

pub const ENGLISH: &str = "en";

type Bundle = FluentBundle<Arc<FluentResource>>;

/// The game's own messages are built in, for the commands and the editor, and for content that has none.
pub(crate) static BUILT_IN: LazyLock<[LanguageFile; 2]> = LazyLock::new(|| {
    [
        ("languages/en/game.ftl", include_str!("../../../../data/languages/en/game.ftl")),
        ("languages/en/cards.ftl", include_str!("../../../../data/languages/en/cards.ftl")),
    ]
    .map(|(file, text)| LanguageFile::parse(file, text).expect("the game's own messages are valid"))
});

pub struct Language {
    code: String,
    /// A message comes from the first of these that can write it. The last is the built-in English.
    bundles: Vec<Bundle>,
}

impl Language {
    /// The language with this code, from those of `files` that belong to it.
    pub fn new(code: &str, files: &[LanguageFile]) -> Self {
        let mut bundles = vec![bundle(ENGLISH, files), bundle(ENGLISH, &*BUILT_IN)];
        if code == PSEUDO {
            for bundle in &mut bundles {
                bundle.set_transform(Some(pseudo_text));
            }
        } else if code != ENGLISH {
            bundles.insert(0, bundle(code, files));
        }
        Self { code: code.to_owned(), bundles }
    }

    pub fn english() -> &'static Self {
        static LANGUAGE: LazyLock<Language> = LazyLock::new(|| Language::new(ENGLISH, &[]));
        &LANGUAGE
    }

    pub fn code(&self) -> &str {
        &self.code
    }

    /// What the language calls itself.
    pub fn name(&self) -> String {
        let name = write(&self.bundles[0], "language-name", None).filter(|_| self.code != PSEUDO);
        name.unwrap_or_else(|| if self.code == ENGLISH { "English" } else { &self.code }.to_owned())
    }

    /// Call this through [`tr!`](crate::tr). A message that no language has is shown as its id.
    pub fn message<const COUNT: usize>(&self, id: &str, arguments: [(&str, Argument); COUNT]) -> String {
        let arguments = FluentArgs::from_iter(arguments.map(|(name, Argument(value))| (name, value)));
        self.write(id, Some(&arguments)).unwrap_or_else(|| id.to_owned())
    }

    /// The translation of a designer's text, or else that text.
    pub fn text(&self, english: &str) -> String {
        self.text_with(english, [])
    }

    /// The translation of a designer's text that has words in braces, such as a hint's `{enemy}`.
    pub fn text_with<'a>(
        &self,
        english: &str,
        words: impl IntoIterator<Item = (&'a str, Argument)>,
    ) -> String {
        let words = Vec::from_iter(words);
        let arguments = FluentArgs::from_iter(words.iter().map(|(name, word)| (*name, word.0.clone())));
        self.write(&text_id(english), Some(&arguments)).unwrap_or_else(|| {
            let text = if self.code == PSEUDO { pseudo_text(english) } else { english.into() };
            let fill = |text: String, (name, word): &(&str, Argument)| {
                text.replace(&format!("{{{name}}}"), &word.to_text())
            };
            words.iter().fold(text.into_owned(), fill)
        })
    }

    /// The translation of a name with its other forms, to put into a message.
    pub fn phrase(&self, english: &str) -> Phrase {
        let bundle = &self.bundles[0];
        let message = bundle.get_message(&text_id(english));
        let forms = message.iter().flat_map(|message| message.attributes()).filter_map(|attribute| {
            Some((attribute.id().to_owned(), write_pattern(bundle, attribute.value(), None)?))
        });
        Phrase { text: self.text(english), forms: forms.collect() }
    }

    /// Several things in one line.
    pub fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        items
            .into_iter()
            .reduce(|first, next| crate::tr!(self, "list", first = first, next = next))
            .unwrap_or_default()
    }

    fn write(&self, id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
        self.bundles.iter().find_map(|bundle| write(bundle, id, arguments))
    }
}

fn bundle(code: &str, files: &[LanguageFile]) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
    // The engine would draw the marks that isolate a variable as boxes.
    bundle.set_use_isolating(false);
    for (name, function) in FUNCTIONS {
        bundle.add_function(name, function).expect("the functions have different names");
    }
    let mut files: Vec<&LanguageFile> = files.iter().filter(|file| file.code == code).collect();
    files.sort_by_key(|file| file.order());
    for file in files {
        bundle.add_resource_overriding(file.resource.clone());
    }
    if write(&bundle, "decimal-separator", None).as_deref() == Some(",") {
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(number.as_string().replace('.', ",")),
            _ => None,
        }));
    }
    bundle
}

fn write(bundle: &Bundle, id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
    let pattern = match id.split_once('.') {
        Some((id, attribute)) => bundle.get_message(id)?.get_attribute(attribute)?.value(),
        None => bundle.get_message(id)?.value()?,
    };
    write_pattern(bundle, pattern, arguments)
}

/// A translation that names an unknown variable or function gives nothing, so that English is shown in its place.
fn write_pattern(bundle: &Bundle, pattern: &Pattern<&str>, arguments: Option<&FluentArgs>) -> Option<String> {
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, arguments, &mut errors);
    errors.is_empty().then(|| text.into_owned())
}
