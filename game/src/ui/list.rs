//! A list that scrolls through the rows of a sheet, and a row of tabs.

use super::Pen;
use crate::input::Nudge;

#[derive(Default)]
pub(super) struct List {
    pub chosen: usize,
    /// The entry in the first row, and how many rows the sheet had in the last frame.
    top: usize,
    rows: usize,
}

impl List {
    /// Shows the rows that have an entry, and returns the name and the entry of each.
    pub fn present(&mut self, pen: Pen, count: usize) -> Vec<(String, usize)> {
        self.rows = (1..).find(|row| pen.node(&format!("row_{row}")).is_none()).unwrap_or(1);
        self.chosen = self.chosen.min(count.saturating_sub(1));
        self.top = self
            .top
            .clamp(self.chosen.saturating_sub(self.rows - 1), self.chosen)
            .min(count.saturating_sub(self.rows));
        let rows: Vec<_> = (0..self.rows).map(|row| (format!("row_{row}"), self.top + row)).collect();
        for (name, index) in &rows {
            pen.show(name, *index < count);
            pen.show(&format!("{name}_chosen"), *index == self.chosen);
        }
        let last = count.min(self.top + self.rows);
        pen.write(
            "page",
            if count > self.rows {
                format!("{}\u{2013}{last} of {count}", self.top + 1)
            } else {
                String::new()
            },
        );
        pen.show("earlier", self.top > 0);
        pen.show("later", last < count);
        rows.into_iter().filter(|(_, index)| *index < count).collect()
    }

    pub fn name_of_chosen(&self) -> String {
        format!("row_{}", self.chosen.saturating_sub(self.top))
    }

    pub fn rewind(&mut self) {
        (self.chosen, self.top) = (0, 0);
    }

    pub fn nudge(&mut self, nudge: Nudge, count: usize) {
        let last = count.saturating_sub(1);
        (self.chosen, self.top) = match nudge {
            Nudge::Up => (self.chosen.checked_sub(1).unwrap_or(last), self.top),
            Nudge::Down => (if self.chosen >= last { 0 } else { self.chosen + 1 }, self.top),
            Nudge::PageUp => (self.chosen.saturating_sub(self.rows), self.top.saturating_sub(self.rows)),
            Nudge::PageDown => ((self.chosen + self.rows).min(last), self.top + self.rows),
            _ => return,
        };
    }

    /// Of a button in a row, chooses that row and returns the rest of its name.
    pub fn press<'a>(&mut self, button: &'a str, count: usize) -> Option<&'a str> {
        match button {
            "earlier" => self.nudge(Nudge::PageUp, count),
            "later" => self.nudge(Nudge::PageDown, count),
            _ => {}
        }
        let (row, part) = index_in(button, "row")?;
        self.chosen = (self.top + row).min(count.saturating_sub(1));
        Some(part)
    }
}

pub(super) fn tabs(pen: Pen, titles: Vec<String>, chosen: usize) {
    for index in (0..).take_while(|index| pen.node(&format!("tab_{index}")).is_some()) {
        pen.show(&format!("tab_{index}"), index < titles.len());
        pen.show(&format!("tab_{index}_chosen"), index == chosen);
        pen.write(&format!("tab_{index}_text"), titles.get(index).cloned().unwrap_or_default());
    }
}

/// Of `row_3_less` and `row`: 3 and `_less`.
pub(super) fn index_in<'a>(button: &'a str, kind: &str) -> Option<(usize, &'a str)> {
    let rest = button.strip_prefix(kind)?.strip_prefix('_')?;
    let (number, part) = rest.split_at(rest.find('_').unwrap_or(rest.len()));
    Some((number.parse().ok()?, part))
}
