//! Puts the errors of the RON parser into words that say what to fix.

use crate::spelling::suggestion;
use ashroot_core::text::NOT_TEXT;
use ron::Error;

const UNQUOTED_FORMULA: &str =
    "a formula goes in double quotes, such as \"6 + 4 * rank\", and only a pattern can have one";

/// Recognises a mistyped number or character, given the text before and after the point where the parser stopped.
pub(super) fn describe_typo(error: &Error, before: &str, after: &str) -> Option<String> {
    let before_digits =
        before.trim_end_matches(|character: char| character.is_ascii_digit() || character == '-');
    let digits = &before[before_digits.len()..];
    let next = after.chars().next()?;
    Some(match error {
        Error::ExpectedComma if next == '.' && !digits.is_empty() => {
            let field = field_name_at_end(before_digits).unwrap_or("this");
            format!("{field} must be a whole number, without a point")
        }
        Error::ExpectedComma if next == '%' => "a number is written without `%`".to_owned(),
        Error::ExpectedComma | Error::ExpectedStructLikeEnd | Error::ExpectedFloat
            if is_at_operator(after) =>
        {
            UNQUOTED_FORMULA.to_owned()
        }
        // The parser takes a division sign for the start of a comment, and stops one character after it.
        Error::UnexpectedChar(last) if before.strip_suffix(*last).is_some_and(ends_in_division) => {
            UNQUOTED_FORMULA.to_owned()
        }
        Error::IntegerOutOfBounds if digits.starts_with('-') => {
            format!("{digits} is not allowed; it must be a whole number, 0 or more")
        }
        // The channels of a color are the only integers that are narrower than `u32`.
        Error::IntegerOutOfBounds if digits.parse::<u32>().is_ok() => {
            format!("{digits} is outside the allowed 0 to 255")
        }
        Error::IntegerOutOfBounds => format!("{digits} is too large"),
        Error::SuggestRawIdentifier(found) if found.parse::<u64>().is_ok() => {
            format!("a field's name belongs here, not {found}; a decimal is written with a point")
        }
        _ if next == '\0' || *error == Error::UnexpectedChar('\0') => NOT_TEXT.to_owned(),
        _ if !next.is_ascii() && !next.is_alphabetic() => {
            let code = u32::from(next);
            format!("`{next}`, U+{code:04X}, is not allowed here; use plain quotes, spaces and punctuation")
        }
        _ => return None,
    })
}

/// A plain message for each common mistake, and the parser's own for the rest.
pub(super) fn describe_error(error: &Error) -> String {
    match error {
        Error::NoSuchStructField { expected, found, .. } => describe_unknown_name("field", found, expected),
        Error::NoSuchEnumVariant { expected, found, .. } => describe_unknown_name("variant", found, expected),
        Error::MissingStructField { field, .. } => format!("the field \"{field}\" is missing; add it"),
        Error::DuplicateStructField { field, .. } => {
            format!("the field \"{field}\" is given twice; remove one")
        }
        Error::ExpectedNamedStructLike("Span" | "Count") => {
            "a range belongs here, such as (min: 2, max: 3)".to_owned()
        }
        Error::ExpectedNamedStructLike(_) | Error::ExpectedStructLike => {
            "fields in round brackets belong here".to_owned()
        }
        Error::ExpectedFloat => "a number belongs here, without quotes".to_owned(),
        Error::ExpectedInteger => "a whole number belongs here, without quotes".to_owned(),
        Error::ExpectedBoolean => "true or false belongs here, without quotes".to_owned(),
        Error::ExpectedString => "text in double quotes belongs here".to_owned(),
        Error::ExpectedArray => "a list in square brackets belongs here".to_owned(),
        _ => error.to_string(),
    }
}

fn describe_unknown_name(kind: &str, found: &str, known: &[&str]) -> String {
    let hint = suggestion(found, known.iter().copied());
    format!("there is no {kind} \"{found}\"{hint} There are: {}", known.join(", "))
}

/// Whether a text begins with an operator, or with a number and an operator. A minus before a digit is only a sign.
fn is_at_operator(text: &str) -> bool {
    let rest =
        text.trim_start_matches(|character: char| character.is_ascii_digit() || ". ".contains(character));
    let is_subtraction = rest
        .strip_prefix('-')
        .is_some_and(|operand| !operand.starts_with(|first: char| first.is_ascii_digit()));
    is_subtraction || (rest.starts_with(['+', '*', '/', '<', '>']) && !rest.starts_with("//"))
}

fn ends_in_division(text: &str) -> bool {
    text.strip_suffix('/').is_some_and(|left| left.trim_end().ends_with(|last: char| last.is_ascii_digit()))
}

/// The `name` of a text that ends in `name:`.
fn field_name_at_end(text: &str) -> Option<&str> {
    let text = text.trim_end().strip_suffix(':')?;
    text.rsplit(|character: char| !character.is_alphanumeric() && character != '_').next()
}
