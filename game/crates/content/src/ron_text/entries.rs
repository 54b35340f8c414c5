//! Splits a RON record or map into its entries, so that a mistake in one entry need not cost the others.

use super::{
    parse::normalize,
    tokens::{Token, tokenize},
};

/// One `key: value` of a record or a map, not yet parsed.
pub struct Entry {
    /// The text before the first colon, or the whole entry if it has no colon.
    pub key: String,
    pub value: String,
    /// The line on which the entry begins, counted from 1 in the text that was split.
    pub line: usize,
    /// Whether the next entry follows this one without a comma.
    pub lacks_comma: bool,
}

/// The entries between the outermost brackets. `None` if the brackets or quotes do not pair up.
pub fn split_entries(text: &str) -> Option<Vec<Entry>> {
    let text = normalize(text);
    let tokens = tokenize(&text);
    let mut depth = 0;
    let is_separator = |token: &Token| {
        depth += token.depth_change();
        depth == 0 && token.text == ","
    };
    let between_commas = inside_last_bracket(&tokens)?.split(is_separator);
    Some(between_commas.flat_map(|tokens| entries_between_commas(&text, tokens)).collect())
}

/// The tokens inside the bracket that the last token closes. Attributes and a name may come before that bracket.
fn inside_last_bracket<'a, 'text>(tokens: &'a [Token<'text>]) -> Option<&'a [Token<'text>]> {
    let (closing, tokens) = tokens.split_last().filter(|(last, _)| last.is_closing_bracket())?;
    let mut depth = 0;
    let opening = tokens.iter().rposition(|token| {
        depth += token.depth_change();
        depth > 0
    })?;
    let is_outermost = tokens[..opening].iter().map(Token::depth_change).sum::<isize>() == 0;
    (is_outermost && tokens[opening].matching_bracket() == closing.text).then(|| &tokens[opening + 1..])
}

/// There is more than one entry between two commas where a comma is missing.
fn entries_between_commas(text: &str, tokens: &[Token]) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut entry_start = 0;
    let mut depth = 0;
    let mut has_seen_colon = false;
    for (index, token) in tokens.iter().enumerate() {
        depth += token.depth_change();
        if depth != 0 || token.text != ":" {
            continue;
        }
        if has_seen_colon && is_word(&tokens[index - 1]) {
            let next_key = index - 1;
            entries.extend(read_entry(text, &tokens[entry_start..next_key], true));
            entry_start = next_key;
        }
        has_seen_colon = true;
    }
    entries.extend(read_entry(text, &tokens[entry_start..], false));
    entries
}

fn is_word(token: &Token) -> bool {
    token.text.ends_with(|character: char| character.is_ascii_alphanumeric() || character == '_')
}

/// `None` if there are no tokens.
fn read_entry(text: &str, tokens: &[Token], lacks_comma: bool) -> Option<Entry> {
    let text_of = |tokens: &[Token]| match (tokens.first(), tokens.last()) {
        (Some(first), Some(last)) => text[first.offset..last.end_offset()].to_owned(),
        _ => String::new(),
    };
    let mut sides = tokens.splitn(2, |token| token.text == ":").map(text_of);
    let key = sides.next()?;
    let value = sides.next().unwrap_or_default();
    Some(Entry { key, value, line: tokens.first()?.line, lacks_comma })
}
