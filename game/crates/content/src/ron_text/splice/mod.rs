//! Writes a changed value into the text of its file, leaving comments and layout as they are.
//!
//! Three trees are walked side by side: the file's text as it is `written`, and the `old` and the `new` value as
//! compact RON. Where old and new agree the text is copied, so fields left to their defaults stay out of it.

mod defaults;
mod list_item;
mod printer;
mod splicer;
mod syntax;
#[cfg(test)]
mod tests;

use defaults::{Defaults, Reread};
use printer::Printer;
use splicer::Splicer;
pub(crate) use syntax::{Node, Shape};

/// Edits `text`, whose value is `old`, so that its value is `new`. `None` if any of the three is not RON.
pub fn splice(text: &str, old: &str, new: &str) -> Option<String> {
    splice_without_defaults(text, old, new, &|_| None)
}

/// Like [`splice`], but the records that it adds have only the fields that differ from their defaults. `reread`
/// parses RON as the file's type, and returns the value as compact RON.
pub fn splice_without_defaults(text: &str, old: &str, new: &str, reread: Reread) -> Option<String> {
    let body = text.trim_start_matches('\u{feff}');
    let byte_order_mark = &text[..text.len() - body.len()];
    // A file with Windows line ends keeps them.
    let uses_crlf = body.contains("\r\n") && !body.replace("\r\n", "").contains('\n');
    let body = if uses_crlf { body.replace("\r\n", "\n") } else { body.to_owned() };
    let written = Node::parse(&body)?;
    let old = Node::parse(old)?;
    let new = Node::parse(new)?;
    let splicer = Splicer::new(&written, &old, &new, Defaults::new(reread));
    let value = splicer.rewrite(&written, &old, &new, "");
    let edited = [byte_order_mark, &body[..written.span.start], &value, &body[written.span.end..]].concat();
    Some(if uses_crlf { edited.replace('\n', "\r\n") } else { edited })
}

/// Lays compact RON out as a person would write it. `None` if it is not RON.
pub fn tidy(compact: &str) -> Option<String> {
    Some(Printer::default().print_file(&Node::parse(compact)?))
}
