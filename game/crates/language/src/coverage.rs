//! Compares a language with English: what it lacks, what it has that is never shown, and what cannot be written.

use crate::{argument::FUNCTIONS, language::BUILT_IN, language_file::LanguageFile, text_id::text_id};
use ashroot_content::HintTrigger;
use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement, Resource},
    serializer::serialize,
};
use std::collections::{BTreeMap, BTreeSet};

/// A designer's text, and where it is written.
pub struct SourceText {
    place: String,
    english: String,
}

#[derive(Default)]
pub struct Coverage {
    /// How many messages and texts there are to translate.
    pub total: usize,
    /// The id of each that the language lacks, with its English in Fluent's syntax.
    pub missing: Vec<(String, String)>,
    /// The ids of the translations whose English is gone, or has been reworded.
    pub unused: Vec<String>,
    /// A sentence for each translation in whose place English is shown.
    pub errors: Vec<String>,
}

impl SourceText {
    pub fn new(place: String, english: &str) -> Self {
        Self { place, english: english.to_owned() }
    }

    fn to_fluent(&self) -> String {
        let mut parts = self.english.split('{');
        let mut text = escape(parts.next().unwrap_or_default());
        for part in parts {
            text += &match part.split_once('}') {
                Some((word, rest)) if is_hint_word(word) => format!("{{ ${word} }}{}", escape(rest)),
                Some((word, rest)) => format!("{{ KEY({word:?}) }}{}", escape(rest)),
                None => format!("{{ \"{{\" }}{}", escape(part)),
            };
        }
        format!("# {}\n{} = {text}\n", self.place, text_id(&self.english))
    }
}

impl Coverage {
    /// `files` are those of all languages.
    pub fn of(code: &str, files: &[LanguageFile], texts: &[SourceText]) -> Self {
        let mut coverage = Self::default();
        let translated = messages(files.iter().filter(|file| file.code == code));
        let mut unused: BTreeMap<&str, &Message<&str>> =
            translated.iter().map(|message| (message.id.name, *message)).collect();
        let english = messages(BUILT_IN.iter());
        for original in &english {
            coverage.total += 1;
            let lacks_attribute = |translation: &Message<&str>| {
                let has = |name| translation.attributes.iter().any(|attribute| attribute.id.name == name);
                !original.attributes.iter().all(|attribute| has(attribute.id.name))
            };
            match unused.remove(original.id.name).filter(|translation| !lacks_attribute(translation)) {
                Some(translation) => {
                    let known = names_in(original, &english);
                    coverage.check_names(translation, &translated, |name| known.contains(name));
                }
                None => {
                    let fluent =
                        serialize(&Resource { body: vec![Entry::Message(Message::clone(original))] });
                    coverage.missing.push((original.id.name.to_owned(), fluent));
                }
            }
        }
        let mut seen = BTreeSet::new();
        for text in texts.iter().filter(|text| text.english.contains(char::is_alphabetic)) {
            let id = text_id(&text.english);
            if !seen.insert(id.clone()) {
                continue;
            }
            coverage.total += 1;
            match unused.remove(id.as_str()) {
                Some(translation) => coverage.check_names(translation, &translated, |name| {
                    name.strip_prefix('$').is_some_and(|word| text.english.contains(&format!("{{{word}}}")))
                }),
                None => coverage.missing.push((id, text.to_fluent())),
            }
        }
        coverage.unused = unused.into_keys().map(str::to_owned).collect();
        coverage
    }

    fn check_names(
        &mut self,
        message: &Message<&str>,
        all: &[&Message<&str>],
        is_known: impl Fn(&str) -> bool,
    ) {
        for name in names_in(message, all) {
            if !is_known(&name) && FUNCTIONS.iter().all(|(function, _)| *function != name) {
                self.errors.push(format!("{} uses {name}, which it is not given", message.id.name));
            }
        }
    }
}

fn is_hint_word(word: &str) -> bool {
    [HintTrigger::WeakEnemy, HintTrigger::CarriesItem].iter().any(|trigger| trigger.words().contains(&word))
}

fn escape(text: &str) -> String {
    text.replace('}', "{ \"}\" }").replace('\n', "{ \"\\u000A\" }")
}

fn messages<'a>(files: impl Iterator<Item = &'a LanguageFile>) -> Vec<&'a Message<&'a str>> {
    let entries = files.flat_map(|file| file.resource.entries());
    entries
        .filter_map(|entry| if let Entry::Message(message) = entry { Some(message) } else { None })
        .collect()
}

/// The variables, with their `$`, and the functions that a message uses, and the messages that it names in vain.
fn names_in(message: &Message<&str>, all: &[&Message<&str>]) -> BTreeSet<String> {
    let mut walk = NameWalk { all, names: BTreeSet::new() };
    for pattern in message.value.iter().chain(message.attributes.iter().map(|attribute| &attribute.value)) {
        walk.pattern(pattern);
    }
    walk.names
}

struct NameWalk<'a> {
    all: &'a [&'a Message<&'a str>],
    names: BTreeSet<String>,
}

impl NameWalk<'_> {
    fn pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.expression(expression);
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => {
                self.inline(selector);
                variants.iter().for_each(|variant| self.pattern(&variant.value));
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => self.names.extend([format!("${}", id.name)]),
            InlineExpression::FunctionReference { id, arguments } => {
                self.names.insert(id.name.to_owned());
                arguments.positional.iter().for_each(|argument| self.inline(argument));
            }
            InlineExpression::MessageReference { id, .. } if self.all.iter().all(|other| other.id != *id) => {
                self.names.insert(id.name.to_owned());
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
            _ => {}
        }
    }
}
