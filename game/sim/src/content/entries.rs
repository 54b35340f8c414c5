//! Takes a RON record or map apart, so that a mistake in one entry need not cost the others.

use super::{
    brackets::{Mark, marks},
    text::plain,
};

/// One `key: value` of a record or a map, not yet parsed.
pub struct Entry {
    /// What stands before the first colon; all of the entry if it has none.
    pub key: String,
    pub value: String,
    /// Counted from 1 in the text that was split.
    pub line: usize,
}

/// The entries between the outermost brackets. None if the brackets or quotes do not pair up.
pub fn split_entries(text: &str) -> Option<Vec<Entry>> {
    let text = plain(text);
    let marks = marks(&text);
    let (close, marks) = marks.split_last().filter(|(close, _)| close.closes())?;
    // Attributes and a name may come before the bracket that this one closes.
    let mut depth = 0;
    let open = marks.iter().rposition(|mark| {
        depth += nesting(mark);
        depth > 0
    });
    let open = open.filter(|&open| marks[open].closer() == close.letter)?;
    if marks[..open].iter().map(nesting).sum::<i32>() != 0 {
        return None;
    }
    let mut depth = 0;
    let is_separator = |mark: &Mark| {
        depth += nesting(mark);
        depth == 0 && mark.letter == ','
    };
    Some(marks[open + 1..].split(is_separator).filter_map(|marks| entry_of(&text, marks)).collect())
}

fn nesting(mark: &Mark) -> i32 {
    i32::from(mark.opens()) - i32::from(mark.closes())
}

fn entry_of(text: &str, marks: &[Mark]) -> Option<Entry> {
    let spanned = |marks: &[Mark]| match (marks.first(), marks.last()) {
        (Some(first), Some(last)) => text[first.offset..last.offset + last.letter.len_utf8()].to_owned(),
        _ => String::new(),
    };
    let mut sides = marks.splitn(2, |mark| mark.letter == ':').map(spanned);
    Some(Entry { key: sides.next()?, value: sides.next().unwrap_or_default(), line: marks.first()?.line })
}
