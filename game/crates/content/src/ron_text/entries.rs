//! Takes a RON record or map apart, so that a mistake in one entry need not cost the others.

use super::{
    brackets::{Mark, marks},
    plain,
};

/// One `key: value` of a record or a map, not yet parsed.
pub struct Entry {
    /// What stands before the first colon; all of the entry if it has none.
    pub key: String,
    pub value: String,
    /// Counted from 1 in the text that was split.
    pub line: usize,
    /// Whether the next entry follows it without a comma.
    pub lacks_comma: bool,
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
    Some(marks[open + 1..].split(is_separator).flat_map(|marks| entries_of(&text, marks)).collect())
}

/// The entries between two commas. There is more than one where a comma is missing.
fn entries_of(text: &str, marks: &[Mark]) -> Vec<Entry> {
    let mut depth = 0;
    let colons = (0..marks.len()).filter(|&index| {
        depth += nesting(&marks[index]);
        depth == 0 && marks[index].letter == ':'
    });
    let later_keys = colons.skip(1).filter_map(|colon| start_of_word(&marks[..colon]));
    let bounds: Vec<usize> = [0].into_iter().chain(later_keys).chain([marks.len()]).collect();
    let entry = |ends: &[usize]| entry_of(text, &marks[ends[0]..ends[1]], ends[1] < marks.len());
    bounds.windows(2).filter_map(entry).collect()
}

/// The index of the first letter of the word that the marks end with, if they end with one.
fn start_of_word(marks: &[Mark]) -> Option<usize> {
    let last = marks.last()?.offset;
    let is_in_word = |(back, mark): &(usize, &Mark)| {
        mark.offset + back == last && (mark.letter.is_ascii_alphanumeric() || mark.letter == '_')
    };
    let length = marks.iter().rev().enumerate().take_while(is_in_word).count();
    (length > 0).then_some(marks.len() - length)
}

fn nesting(mark: &Mark) -> i32 {
    i32::from(mark.opens()) - i32::from(mark.closes())
}

fn entry_of(text: &str, marks: &[Mark], lacks_comma: bool) -> Option<Entry> {
    let spanned = |marks: &[Mark]| match (marks.first(), marks.last()) {
        (Some(first), Some(last)) => text[first.offset..last.offset + last.letter.len_utf8()].to_owned(),
        _ => String::new(),
    };
    let mut sides = marks.splitn(2, |mark| mark.letter == ':').map(spanned);
    let (key, value) = (sides.next()?, sides.next().unwrap_or_default());
    Some(Entry { key, value, line: marks.first()?.line, lacks_comma })
}
