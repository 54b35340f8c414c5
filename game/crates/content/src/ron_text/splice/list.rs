//! Lists, whose items come, go and move. An item's comments go with it.

use super::{STEP, Shape, Splicer, Value, comments_in, indent_at, split_gap};
use std::collections::BTreeMap;

/// An item's text, with the comments that belong to it.
#[derive(Clone, Default)]
pub(super) struct Cutting {
    /// From the end of the line before up to the item.
    lead: String,
    body: String,
    /// The rest of the item's last line.
    remark: String,
    /// Of the line that it begins on.
    indent: String,
}

impl Cutting {
    /// The item on a new line at `indent`, with its comma.
    pub fn on_its_line(&self, indent: &str) -> String {
        let lead = match self.lead.starts_with('\n') {
            true => self.lead.clone(),
            false => format!("\n{}{}", self.indent, self.lead.trim_start()),
        };
        let text = format!("{lead}{},{}", self.body, self.remark);
        // A string that spans lines must not be indented.
        let mut lines = self.body.lines();
        let is_safe = lines.all(|line| line.matches('"').count().is_multiple_of(2));
        let shift = |line: &str| match line.strip_prefix(&self.indent) {
            Some(rest) if is_safe && !line.is_empty() => format!("{indent}{rest}"),
            _ => line.to_owned(),
        };
        text.split('\n').map(shift).collect::<Vec<_>>().join("\n")
    }
}

/// The list items of the file that the new value has no more of than the old: those that may have moved.
pub(super) fn movable<'a>(written: &Value, old: &Value<'a>, new: &Value) -> BTreeMap<&'a str, Cutting> {
    let count =
        |tree: &Value, text: &str| tree.descendants().iter().filter(|value| value.text() == text).count();
    let (mut found, mut pairs) = (BTreeMap::new(), vec![(written, old)]);
    while let Some((written, before)) = pairs.pop() {
        for (index, member) in written.members.iter().enumerate() {
            let by_place = || before.members.get(index).map(|member| &member.value);
            let Some(value) = (if member.key.is_empty() { by_place() } else { before.field(member.key) })
            else {
                continue;
            };
            // Of two equal items there is no telling whose comments are meant.
            if written.shape == Shape::List && count(old, value.text()) == 1 && count(new, value.text()) == 1
            {
                found.insert(value.text(), cutting(written, index));
            }
            pairs.push((&member.value, value));
        }
    }
    found
}

impl Splicer<'_> {
    pub(super) fn change_list(&self, written: &Value, old: &Value, new: &Value, indent: &str) -> String {
        let (source, origins) = (written.source, self.origins(old, new));
        let changed = |index: usize, from: usize| {
            let member = &written.members[from];
            self.change(
                &member.value,
                &old.members[from].value,
                &new.members[index].value,
                indent_at(source, member.start),
            )
        };
        if origins.iter().copied().eq((0..old.members.len()).map(Some)) {
            let (mut text, mut copied) = (String::new(), written.span.start);
            for (index, member) in written.members.iter().enumerate() {
                text = text + &source[copied..member.start] + &changed(index, index);
                copied = member.value.span.end;
            }
            return text + &source[copied..written.span.end];
        }
        let first = written.members.first().map_or(written.span.end - 1, |first| first.start);
        let (opening, lead) = split_gap(&source[written.inside()..first]);
        let inner = if lead.starts_with('\n') && first < written.span.end - 1 {
            indent_at(source, first).to_owned()
        } else {
            format!("{indent}{STEP}")
        };
        let items = origins.iter().enumerate().map(|(index, origin)| match *origin {
            Some(from) => Cutting { body: changed(index, from), ..cutting(written, from) },
            None => self.cutting_for(&new.members[index].value, &inner),
        });
        let items: Vec<Cutting> = items.collect();
        let closing =
            written.members.last().map_or(lead, |last| split_gap(&source[last.end..written.span.end - 1]).1);
        let has_comments = !written.comments().is_empty()
            || items.iter().any(|item| (item.lead.clone() + &item.remark).contains('/'));
        let inline = items.iter().map(|item| item.body.as_str()).collect::<Vec<_>>().join(", ");
        let was_inline = !written.text().contains('\n') && !written.members.is_empty();
        if !has_comments
            && (items.is_empty()
                || (was_inline && !inline.contains('\n') && inline.len() <= super::LONGEST_INLINE))
        {
            return format!("[{inline}]");
        }
        let last_words: String =
            comments_in(closing).iter().map(|comment| format!("\n{inner}{comment}")).collect();
        let items: String = items.iter().map(|item| item.on_its_line(&inner)).collect();
        format!("[{opening}{items}{last_words}\n{indent}]")
    }

    /// An item that is new to its list.
    pub(super) fn cutting_for(&self, item: &Value, indent: &str) -> Cutting {
        let fresh = || Cutting {
            body: self.print(item, indent, true),
            indent: indent.to_owned(),
            ..Cutting::default()
        };
        self.moved.get(item.text()).cloned().unwrap_or_else(fresh)
    }

    /// For each new item, the old one that it is or was changed from.
    fn origins(&self, old: &Value, new: &Value) -> Vec<Option<usize>> {
        let (old, new) = (&old.members, &new.members);
        let mut origins: Vec<Option<usize>> = vec![None; new.len()];
        let same = |from: usize, to: usize| old[from].value.text() == new[to].value.text();
        let moved = |item: &Value| self.moved.contains_key(item.text());
        let kept_end = (1..=old.len().min(new.len()))
            .take_while(|back| same(old.len() - back, new.len() - back))
            .count();
        let tests: [&dyn Fn(usize, usize) -> bool; 5] = [
            &|from, to| from == to && (0..=to).all(|index| same(index, index)),
            &|from, to| old.len() - from == new.len() - to && old.len() - from <= kept_end,
            &same,
            &|from, to| {
                !moved(&old[from].value)
                    && !moved(&new[to].value)
                    && old[from].value.name == new[to].value.name
            },
            &|from, to| !moved(&old[from].value) && !moved(&new[to].value),
        ];
        for test in tests {
            for to in 0..new.len() {
                origins[to] = origins[to].or_else(|| {
                    (0..old.len()).find(|&from| !origins.contains(&Some(from)) && test(from, to))
                });
            }
        }
        origins
    }
}

fn cutting(list: &Value, index: usize) -> Cutting {
    let (source, item) = (list.source, &list.members[index]);
    let before = index.checked_sub(1).map_or(list.inside(), |previous| list.members[previous].end);
    let after = list.members.get(index + 1).map_or(list.span.end - 1, |next| next.start);
    let indent = indent_at(source, item.start);
    let before_comma: String = comments_in(&source[item.value.span.end..item.end])
        .iter()
        .map(|it| format!("{it}\n{indent}"))
        .collect();
    Cutting {
        lead: split_gap(&source[before..item.start]).1.to_owned() + &before_comma,
        body: item.value.text().to_owned(),
        remark: split_gap(&source[item.end..after]).0.to_owned(),
        indent: indent.to_owned(),
    }
}
