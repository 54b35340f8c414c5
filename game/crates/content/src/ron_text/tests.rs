//! Tests of the errors that parsing gives, and of splitting a record into entries.

use super::{parse, split_entries};
use crate::rules::Behavior;

const TREE: &str = r#"// A comment with a ( in it.
Sequence([
    Repeat(
        times: (min: 1, max: 2),
        children: [
            Fire("a [ b"),
            CanSeePlayer,
        ],
    ),
    Lob((bombs: 2, radius: 1.5)),
    Random([
        Fire("c"),
    ]),
])
"#;

#[test]
fn a_missing_comma_bracket_or_quote_is_reported_on_its_line() {
    assert!(parse::<Behavior>("", TREE).is_ok());
    for token in super::tokens::tokenize(TREE) {
        let rest = &TREE[token.end_offset()..];
        let is_needed_comma = token.text == "," && !rest.trim_start().starts_with([')', ']']);
        if token.depth_change() != 0 || is_needed_comma || token.text.starts_with('"') {
            let text = [&TREE[..token.end_offset() - 1], rest].concat();
            let error = parse::<Behavior>("", &text).unwrap_err();
            assert_eq!(error.line, Some(token.line), "{error} in {text}");
        }
    }
}

#[test]
fn deep_nesting_is_refused_without_overflowing_the_stack() {
    let nested = "Sequence([".repeat(10_000);
    for text in [nested.clone(), format!(r#"Sequence([Fire(r"\"), {nested}"#)] {
        assert!(parse::<Behavior>("", &text).unwrap_err().message.contains("64 brackets"));
    }
}

#[test]
fn a_long_run_of_comments_does_not_overflow_the_stack() {
    assert_eq!(parse::<u32>("", &format!("{}7", "//\n".repeat(80_000))), Ok(7));
}

#[test]
fn entries_are_split_even_where_a_comma_is_missing() {
    let entries = split_entries("Name(\n a: \"x, y\", // (\n b: 50%\n c: {d: [1, 2]},\n e: ,\n)").unwrap();
    let found: Vec<_> =
        entries.iter().map(|entry| (&*entry.key, &*entry.value, entry.line, entry.lacks_comma)).collect();
    let expected = [
        ("a", "\"x, y\"", 2, false),
        ("b", "50%", 3, true),
        ("c", "{d: [1, 2]}", 4, false),
        ("e", "", 5, false),
    ];
    assert_eq!(found, expected);
    assert!(split_entries("(a: [1)").is_none());
    assert!(split_entries("(a: \"x)").is_none());
}
