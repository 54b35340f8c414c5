//! Writes a changed value into the text of its file, leaving comments and layout as they are.
//!
//! Three trees are walked side by side: the file's text, and the old and the new value as compact
//! RON. Where old and new agree the text is copied, so fields left to their defaults stay out of it.

mod list;
mod syntax;
#[cfg(test)]
mod tests;

use list::Cutting;
use std::collections::BTreeMap;
use syntax::{Shape, Value, comments_in, split_gap};

const STEP: &str = "    ";
/// A record longer than this gets a line for each field.
const LONGEST_INLINE: usize = 80;

/// `text`, whose value is `old`, changed so that its value is `new`. None if any of them is not RON.
pub fn splice(text: &str, old: &str, new: &str) -> Option<String> {
    let body = text.trim_start_matches('\u{feff}');
    // A file with Windows line ends keeps them.
    let windows = body.contains("\r\n") && !body.replace("\r\n", "").contains('\n');
    let plain = if windows { body.replace("\r\n", "\n") } else { body.to_owned() };
    let (written, old, new) = (Value::parse(&plain)?, Value::parse(old)?, Value::parse(new)?);
    let value = Splicer { moved: list::movable(&written, &old, &new) }.change(&written, &old, &new, "");
    let whole =
        [&text[..text.len() - body.len()], &plain[..written.span.start], &value, &plain[written.span.end..]]
            .concat();
    Some(if windows { whole.replace('\n', "\r\n") } else { whole })
}

/// A value as it would be laid out by hand.
pub fn tidy(compact: &str) -> Option<String> {
    Some(Splicer { moved: BTreeMap::new() }.print(&Value::parse(compact)?, "", false) + "\n")
}

struct Splicer<'a> {
    /// The text of list items by their compact form, for when they turn up in another list.
    moved: BTreeMap<&'a str, Cutting>,
}

impl Splicer<'_> {
    /// `indent` is that of the line on which the value begins.
    fn change(&self, written: &Value, old: &Value, new: &Value, indent: &str) -> String {
        let alike = written.shape == old.shape && old.shape == new.shape;
        let keys =
            |value: &Value| value.members.iter().map(|member| member.key.to_owned()).collect::<Vec<_>>();
        match new.shape {
            _ if old.text() == new.text() => written.text().to_owned(),
            Shape::List if alike => self.change_list(written, old, new, indent),
            Shape::Record | Shape::Tuple if alike && keys(old) == keys(new) => {
                self.change_members(written, old, new, indent)
            }
            _ => {
                let fresh = self.print(new, indent, true);
                let orphans = written.comments().into_iter().filter(|comment| !fresh.contains(comment));
                orphans.map(|comment| format!("{comment}\n{indent}")).collect::<String>() + &fresh
            }
        }
    }

    fn change_members(&self, written: &Value, old: &Value, new: &Value, indent: &str) -> String {
        let (source, name) = (written.source, if old.name == new.name { written.name } else { new.name });
        let (mut text, mut copied) = (name.to_owned(), written.span.start + written.name.len());
        for (index, member) in written.members.iter().enumerate() {
            let pair = match new.shape {
                Shape::Record => old.field(member.key).zip(new.field(member.key)),
                _ => old
                    .members
                    .get(index)
                    .zip(new.members.get(index))
                    .map(|(old, new)| (&old.value, &new.value)),
            };
            if let Some((old, new)) = pair {
                text += &source[copied..member.value.span.start];
                text += &self.change(&member.value, old, new, indent_at(source, member.start));
                copied = member.value.span.end;
            }
        }
        // Fields that were left to their defaults, and now are not.
        let changed =
            old.members.iter().zip(&new.members).filter(|(old, new)| old.value.text() != new.value.text());
        let added: Vec<_> =
            changed.filter(|(_, new)| written.field(new.key).is_none()).map(|(_, new)| new).collect();
        if added.is_empty() {
            return text + &source[copied..written.span.end];
        }
        let last = written.members.last();
        let end = last.map_or(written.inside(), |last| last.end);
        let (remark, rest) = split_gap(&source[end..written.span.end]);
        let own_lines = rest.starts_with('\n');
        let inner = last.map_or(format!("{indent}{STEP}"), |last| indent_at(source, last.start).to_owned());
        let comma = if last.is_some_and(|last| last.end == last.value.span.end) { "," } else { "" };
        let fields =
            added.iter().map(|field| format!("{}: {}", field.key, self.print(&field.value, &inner, true)));
        let fields = match own_lines {
            true => fields.map(|field| format!("\n{inner}{field},")).collect(),
            false => {
                format!("{}{}", if last.is_some() { " " } else { "" }, fields.collect::<Vec<_>>().join(", "))
            }
        };
        text + &source[copied..end] + comma + remark + &fields + rest
    }

    fn print(&self, value: &Value, indent: &str, may_inline: bool) -> String {
        let (name, inner) = (value.name, format!("{indent}{STEP}"));
        let members = |indent: &str| -> Vec<String> {
            let key = |key: &str| if key.is_empty() { String::new() } else { format!("{key}: ") };
            value
                .members
                .iter()
                .map(|member| key(member.key) + &self.print(&member.value, indent, true))
                .collect()
        };
        let lines =
            |lines: Vec<String>| lines.iter().map(|line| format!("\n{inner}{line},")).collect::<String>();
        match value.shape {
            Shape::Leaf => value.text().strip_suffix(".0").unwrap_or(value.text()).to_owned(),
            Shape::Tuple => format!("{name}({})", members(indent).join(", ")),
            Shape::List if value.members.is_empty() => "[]".to_owned(),
            Shape::List => {
                let items = value
                    .members
                    .iter()
                    .map(|item| self.cutting_for(&item.value, &inner).on_its_line(&inner));
                format!("[{}\n{indent}]", items.collect::<String>())
            }
            Shape::Record => {
                let fields = members(&inner);
                let inline = fields.join(", ");
                match may_inline && inline.len() <= LONGEST_INLINE && !inline.contains('\n') {
                    true => format!("{name}({inline})"),
                    false => format!("{name}({}\n{indent})", lines(fields)),
                }
            }
        }
    }
}

/// The white space that begins the line of `at`.
fn indent_at(source: &str, at: usize) -> &str {
    let line = &source[source[..at].rfind('\n').map_or(0, |end| end + 1)..];
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}
