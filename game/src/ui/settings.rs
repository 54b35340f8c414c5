//! The settings screen. Every change is made at once.

use super::{
    Action, Pen, Scene,
    dials::{Dial, PAGES, Row, rows},
    list::{List, index_in},
};
use crate::{
    input::Nudge,
    settings::{Hues, SLOTS, Settings, Source},
};

pub(super) const WIDGETS: &[&str] = &[
    "tab_0",
    "row_0",
    "row_0_text",
    "row_0_less",
    "row_0_value",
    "row_0_more",
    "row_0_slot0",
    "back",
    "about",
];
const ARE_YOU_SURE: &str = "Choose it again to reset all of this page.";
pub(super) const ROWS: usize = 10;

#[derive(Default)]
pub(crate) struct Board {
    page: usize,
    list: List,
    /// Which of a control's keys has the focus.
    slot: usize,
    /// Whether the next press is bound to that.
    pub is_listening: bool,
    /// What came of the last change, in the place of the row's own words.
    note: Option<String>,
}

impl Board {
    /// The title of the row with the focus.
    pub fn focus(&self) -> &'static str {
        self.row().title
    }

    pub fn present(&mut self, pen: Pen, scene: &Scene) {
        let (rows, mut settings) = (rows(self.page), scene.settings.clone());
        super::list::tabs(pen, PAGES.map(str::to_owned).to_vec(), self.page);
        for (name, index) in self.list.present(pen, rows.len()) {
            let (Row { title, dial, .. }, part) = (rows[index], |part: &str| format!("{name}_{part}"));
            pen.write(&part("text"), title);
            pen.show(&part("dial"), !matches!(dial, Dial::Keys(_) | Dial::Reset));
            pen.write(&part("value"), dial.turn(&mut settings, 0));
            pen.fill(&part("fill"), dial.share(&mut settings).unwrap_or(0.0));
            pen.show(&part("keys"), matches!(dial, Dial::Keys(_)));
            let Dial::Keys(control) = dial else { continue };
            for slot in 0..SLOTS {
                let is_asked = self.is_listening && (index, slot) == (self.list.chosen, self.slot);
                let key = settings.bindings.slot(control, slot).map(|source| scene.prompts.source(source));
                pen.write(
                    &part(&format!("slot{slot}_text")),
                    if is_asked { "Press\u{2026}".to_owned() } else { key.unwrap_or("\u{b7}".to_owned()) },
                );
            }
        }
        let (row, is_keys) = (self.list.name_of_chosen(), matches!(self.row().dial, Dial::Keys(_)));
        pen.focus(&if is_keys { format!("{row}_slot{}", self.slot) } else { row });
        pen.write("about", self.note.as_deref().unwrap_or(self.row().about));
        let hint = match (self.is_listening, is_keys) {
            (true, _) if self.slot < 2 => "Press a key or a mouse button. Esc or Back cancels.",
            (true, _) => "Press a button on the gamepad. Start, Esc or Back cancels.",
            (_, true) => "{accept}  rebind      {clear}  clear      {tabs}  page      {cancel}  back",
            _ if matches!(self.row().dial, Dial::Reset) => {
                "{accept}  reset      {tabs}  page      {cancel}  back"
            }
            _ => "Left and right  change      {tabs}  page      {cancel}  back",
        };
        pen.write_rich("keys", super::keyed(scene.prompts, hint));
        swatches(pen, settings.palette, self.page == PAGES.len() - 1);
    }

    pub fn nudge(&mut self, nudge: Nudge, settings: &mut Settings) -> Option<Action> {
        let is_sure = self.note.take().is_some_and(|note| note == ARE_YOU_SURE);
        let by = if nudge == Nudge::Left { -1 } else { 1 };
        match (nudge, self.row().dial) {
            (Nudge::Back, _) => return Some(Action::Back),
            (Nudge::PreviousTab, _) => self.turn_to(self.page + PAGES.len() - 1),
            (Nudge::NextTab, _) => self.turn_to(self.page + 1),
            (Nudge::Left | Nudge::Right, Dial::Keys(_)) => {
                self.slot = self.slot.saturating_add_signed(by).min(SLOTS - 1)
            }
            (Nudge::Accept, Dial::Keys(_)) => self.is_listening = true,
            (Nudge::Clear, Dial::Keys(control)) => drop(settings.bindings.bind(control, self.slot, None)),
            (Nudge::Accept, Dial::Reset) if !is_sure => self.note = Some(ARE_YOU_SURE.to_owned()),
            (Nudge::Accept, Dial::Reset) => {
                rows(self.page).iter().for_each(|row| row.dial.reset(settings));
                self.note = Some("The page has been reset.".to_owned());
            }
            (Nudge::Left | Nudge::Right, dial)
            | (Nudge::Accept, dial @ (Dial::Switch(..) | Dial::Choice(_))) => {
                dial.turn(settings, by);
            }
            _ => self.list.nudge(nudge, rows(self.page).len()),
        }
        None
    }

    /// `share` says where across the button it was pressed.
    pub fn press(&mut self, button: &str, share: f32, settings: &mut Settings) -> Option<Action> {
        if let Some((page, _)) = index_in(button, "tab") {
            self.turn_to(page);
        }
        let nudge = match self.list.press(button, rows(self.page).len()) {
            Some("_less") => Nudge::Left,
            Some("_more") => Nudge::Right,
            Some("_track") => {
                self.row().dial.slide_to(settings, share);
                Nudge::Accept
            }
            Some(part) => {
                let slot = part.strip_prefix("_slot").and_then(|slot| slot.parse::<usize>().ok());
                self.slot = slot.map_or(self.slot, |slot| slot.min(SLOTS - 1));
                (slot.is_some() || matches!(self.row().dial, Dial::Reset)).then_some(Nudge::Accept)?
            }
            None => (button == "back").then_some(Nudge::Back)?,
        };
        self.nudge(nudge, settings)
    }

    /// A right click empties the slot that it is on.
    pub fn clear(&mut self, button: &str, settings: &mut Settings) {
        if button.contains("_slot") {
            self.press(button, 0.0, settings);
            self.is_listening = false;
            self.nudge(Nudge::Clear, settings);
        }
    }

    /// The pointer has moved along a button that it holds.
    pub fn drag(&mut self, button: &str, share: f32, settings: &mut Settings) {
        if button.ends_with("_track") && self.list.press(button, rows(self.page).len()).is_some() {
            self.row().dial.slide_to(settings, share);
        }
    }

    /// Takes the press that it has been listening for, or none to give up.
    pub fn hear(&mut self, source: Option<Source>, settings: &mut Settings) {
        self.is_listening = false;
        let Some(source) = source else { return };
        let fits = source.is_on_pad() == (self.slot >= 2) && !source.is_reserved();
        if let (Dial::Keys(control), true) = (self.row().dial, fits) {
            let had_one = settings.bindings.slot(control, self.slot).is_some();
            let fate = if had_one { "and has been given the old one" } else { "and has lost it" };
            let holder = settings.bindings.bind(control, self.slot, Some(source));
            self.note = holder.map(|holder| format!("\u{201c}{}\u{201d} had that, {fate}.", holder.title()));
        }
    }

    fn row(&self) -> Row {
        let rows = rows(self.page);
        rows[self.list.chosen.min(rows.len() - 1)]
    }

    fn turn_to(&mut self, page: usize) {
        (self.page, self.note) = (page % PAGES.len(), None);
        self.list.rewind();
    }
}

/// Samples of the colours of danger.
fn swatches(pen: Pen, hues: Hues, is_shown: bool) {
    pen.show("samples", is_shown);
    for (name, tint) in
        [("sample_high", hues.high()), ("sample_low", hues.low()), ("sample_curving", hues.curving())]
    {
        pen.tint(name, tint);
    }
}
