//! The values that are put into messages, and the functions that messages can call on them.

use crate::number::{Decimal, format_number};
use fluent_bundle::{
    FluentArgs, FluentValue,
    types::{FluentNumber, FluentNumberType, FluentType},
};
use std::borrow::Cow;

/// Fluent's plural rules panic on a number that does not fit 64 bits, so a longer one is passed as text.
pub(crate) const MAX_DIGITS: usize = 15;

/// The value of one variable of a message.
pub struct Argument(pub(crate) FluentValue<'static>);

/// A translated name, with the other forms that its grammar needs, such as a case or a gender.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Phrase {
    pub text: String,
    /// The attributes of its message.
    pub(crate) forms: Vec<(String, String)>,
}

type Function = for<'a> fn(&[FluentValue<'a>], &FluentArgs) -> FluentValue<'a>;

/// docs/languages.md explains these.
pub(crate) const FUNCTIONS: [(&str, Function); 4] =
    [("KEY", key), ("FORM", form), ("LOWER", lower), ("ORDINAL", ordinal)];

impl Argument {
    fn from_digits(digits: String) -> Self {
        let number = digits.parse::<FluentNumber>().ok();
        match number.filter(|number| number.value.is_finite() && digits.len() <= MAX_DIGITS) {
            Some(number) => Self(FluentValue::Number(number)),
            None => digits.into(),
        }
    }

    pub(crate) fn to_text(&self) -> String {
        text_of(&self.0).unwrap_or_default()
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self(text.into())
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<Phrase> for Argument {
    fn from(phrase: Phrase) -> Self {
        Self(FluentValue::Custom(Box::new(phrase)))
    }
}

impl From<u32> for Argument {
    fn from(count: u32) -> Self {
        Self::from_digits(count.to_string())
    }
}

impl From<usize> for Argument {
    fn from(count: usize) -> Self {
        Self::from_digits(count.to_string())
    }
}

impl From<f32> for Argument {
    fn from(number: f32) -> Self {
        Self::from_digits(format_number(number))
    }
}

impl From<Decimal> for Argument {
    fn from(Decimal(number, decimals): Decimal) -> Self {
        Self::from_digits(format!("{:.decimals$}", number + 0.0))
    }
}

impl FluentType for Phrase {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &intl_memoizer::IntlLangMemoizer) -> Cow<'static, str> {
        self.text.clone().into()
    }

    fn as_string_threadsafe(&self, _: &intl_memoizer::concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.text.clone().into()
    }
}

pub(crate) fn lower_first_letter(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

fn phrase_of<'a>(value: &'a FluentValue) -> Option<&'a Phrase> {
    let FluentValue::Custom(custom) = value else { return None };
    custom.as_ref().as_any().downcast_ref()
}

fn text_of(value: &FluentValue) -> Option<String> {
    match value {
        FluentValue::String(text) => Some(text.to_string()),
        FluentValue::Number(number) => Some(number.as_string().into_owned()),
        _ => phrase_of(value).map(|phrase| phrase.text.clone()),
    }
}

fn text_or_error<'a>(text: Option<String>) -> FluentValue<'a> {
    text.map_or(FluentValue::Error, FluentValue::from)
}

/// Names a control as designers do, in braces. The screen that shows the text puts the player's key there.
fn key<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    text_or_error(values.first().and_then(text_of).map(|control| format!("{{{control}}}")))
}

/// A name that lacks the form, as that of an untranslated mod does, stays as it is.
fn form<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [name, wanted] = values else { return FluentValue::Error };
    let wanted = text_of(wanted).unwrap_or_default();
    let found = phrase_of(name).and_then(|phrase| phrase.forms.iter().find(|(form, _)| *form == wanted));
    text_or_error(found.map(|(_, text)| text.clone()).or_else(|| text_of(name)))
}

fn lower<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    text_or_error(values.first().and_then(text_of).map(|text| lower_first_letter(&text)))
}

fn ordinal<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let mut value = values.first().cloned().unwrap_or(FluentValue::Error);
    if let FluentValue::Number(number) = &mut value {
        number.options.r#type = FluentNumberType::Ordinal;
    }
    value
}
