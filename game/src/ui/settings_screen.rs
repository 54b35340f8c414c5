//! The settings screen. Every change takes effect at once.

use super::{
    action::MenuAction,
    menu_context::MenuContext,
    setting_kind::SettingKind,
    settings_rows::{PAGE_TITLES, SettingsRow, page_rows},
    widgets::{
        UiWriter, declare_widgets,
        list::{List, ListWidgets},
        rich_text::with_keys,
        tabs::{TabWidgets, tab_index, update_tabs},
    },
};
use crate::{
    input::{ButtonPrompts, MenuInput},
    settings::{BINDING_SLOTS, InputSource, Settings},
};

pub(super) const ROW_COUNT: usize = 10;
/// The slots of a control before this one are for keys and the mouse.
const FIRST_GAMEPAD_SLOT: usize = 2;
const CONFIRM_RESET: &str = "Choose it again to reset all of this page.";

declare_widgets! {
    pub(super) struct SettingsWidgets {
        required tabs: Vec<TabWidgets> = "tab_",
        required list: ListWidgets,
        required rows: Vec<RowWidgets> = "row_",
        required description = "about",
        optional key_hints = "keys",
        /// The panel with a sample of each bullet color.
        optional samples,
        optional sample_high,
        optional sample_low,
        optional sample_heavy = "sample_curving",
    }
    required_buttons = ["back"];
}

declare_widgets! {
    pub(super) struct RowWidgets {
        required title = "{}_text",
        optional value_panel = "{}_dial",
        required value = "{}_value",
        optional slider_fill = "{}_fill",
        optional bindings_panel = "{}_keys",
        required slots: [SlotWidgets; BINDING_SLOTS] = "{}_slot",
    }
    required_buttons = ["{}_less", "{}_more"];
}

declare_widgets! {
    /// The button for one of the keys that a control is bound to.
    pub(super) struct SlotWidgets {
        required button = "{}",
        optional text = "{}_text",
    }
}

#[derive(Default)]
pub(crate) struct SettingsScreen {
    page: usize,
    list: List,
    /// Which of a control's binding slots has the focus.
    slot: usize,
    /// Whether the next key or button that is pressed will be bound to that slot.
    pub is_rebinding: bool,
    /// The result of the last change, which is shown in place of the row's description.
    message: Option<String>,
}

impl SettingsScreen {
    /// The title of the row with the focus.
    pub fn focused_row_title(&self) -> &'static str {
        self.selected_row().title
    }

    pub fn update(&mut self, ui: UiWriter, context: &MenuContext) {
        let widgets: &SettingsWidgets = ui.widgets();
        let rows = page_rows(self.page);
        // A row reads its value through the same `&mut` accessor that changes it, and so needs a copy.
        let mut settings = context.settings.clone();
        update_tabs(ui, &widgets.tabs, &PAGE_TITLES, self.page);
        let visible_rows = self.list.update(ui, &widgets.list, rows.len());
        for (row_widgets, index) in widgets.rows.iter().zip(visible_rows) {
            let awaited_slot = (self.is_rebinding && index == self.list.selected).then_some(self.slot);
            update_row(ui, row_widgets, rows[index], &mut settings, context.prompts, awaited_slot);
        }

        let selected = self.selected_row();
        let row_index = self.list.selected_row();
        ui.set_focus(match selected.kind {
            SettingKind::Binding(_) => widgets.rows[row_index].slots[self.slot].button,
            _ => widgets.list.rows[row_index].button,
        });
        ui.set_text(widgets.description, self.message.as_deref().unwrap_or(selected.description));
        ui.set_rich_text(widgets.key_hints, with_keys(context.prompts, self.key_hints()));

        ui.set_visible(widgets.samples, self.page == PAGE_TITLES.len() - 1);
        ui.set_background(widgets.sample_high, settings.palette.high_color());
        ui.set_background(widgets.sample_low, settings.palette.low_color());
        ui.set_background(widgets.sample_heavy, settings.palette.heavy_color());
    }

    pub fn on_menu_input(&mut self, input: MenuInput, settings: &mut Settings) -> Option<MenuAction> {
        let is_confirming_reset = self.message.take().is_some_and(|message| message == CONFIRM_RESET);
        let steps = if input == MenuInput::Left { -1 } else { 1 };
        match (input, self.selected_row().kind) {
            (MenuInput::Back, _) => return Some(MenuAction::Back),
            (MenuInput::PreviousTab, _) => self.open_page(self.page + PAGE_TITLES.len() - 1),
            (MenuInput::NextTab, _) => self.open_page(self.page + 1),
            (MenuInput::Left | MenuInput::Right, SettingKind::Binding(_)) => {
                self.slot = self.slot.saturating_add_signed(steps).min(BINDING_SLOTS - 1);
            }
            (MenuInput::Accept, SettingKind::Binding(_)) => self.is_rebinding = true,
            (MenuInput::Clear, SettingKind::Binding(control)) => {
                settings.bindings.bind(control, self.slot, None);
            }
            (MenuInput::Accept, SettingKind::Calibrate) => return Some(MenuAction::Calibrate),
            (MenuInput::Accept, SettingKind::ResetPage) if !is_confirming_reset => {
                self.message = Some(CONFIRM_RESET.to_owned());
            }
            (MenuInput::Accept, SettingKind::ResetPage) => {
                for row in page_rows(self.page) {
                    row.kind.reset(settings);
                }
                self.message = Some("The page has been reset.".to_owned());
            }
            (MenuInput::Left | MenuInput::Right, kind)
            | (MenuInput::Accept, kind @ (SettingKind::Toggle { .. } | SettingKind::Choice(_))) => {
                kind.adjust(settings, steps);
            }
            _ => self.list.on_menu_input(input, page_rows(self.page).len()),
        }
        None
    }

    /// `fraction` says how far across the button the click was, from 0 to 1.
    pub fn on_click(&mut self, button: &str, fraction: f32, settings: &mut Settings) -> Option<MenuAction> {
        if let Some(page) = tab_index(button) {
            self.open_page(page);
        }
        let input = match self.list.on_click(button, page_rows(self.page).len()) {
            Some("_less") => MenuInput::Left,
            Some("_more") => MenuInput::Right,
            Some("_track") => {
                self.selected_row().kind.set_slider_fraction(settings, fraction);
                MenuInput::Accept
            }
            Some(suffix) => match suffix.strip_prefix("_slot").and_then(|slot| slot.parse::<usize>().ok()) {
                Some(slot) => {
                    self.slot = slot.min(BINDING_SLOTS - 1);
                    MenuInput::Accept
                }
                None if self.selected_row().kind.is_button() => MenuInput::Accept,
                None => return None,
            },
            None if button == "back" => MenuInput::Back,
            None => return None,
        };
        self.on_menu_input(input, settings)
    }

    /// A right click clears the binding slot that it is on.
    pub fn on_right_click(&mut self, button: &str, settings: &mut Settings) {
        if button.contains("_slot") {
            self.on_click(button, 0.0, settings);
            self.is_rebinding = false;
            self.on_menu_input(MenuInput::Clear, settings);
        }
    }

    /// Moves a slider while the pointer is dragged along its track.
    pub fn on_drag(&mut self, button: &str, fraction: f32, settings: &mut Settings) {
        if button.ends_with("_track") && self.list.on_click(button, page_rows(self.page).len()).is_some() {
            self.selected_row().kind.set_slider_fraction(settings, fraction);
        }
    }

    /// Binds the key or button that the screen has been waiting for. `None` cancels.
    pub fn finish_rebinding(&mut self, source: Option<InputSource>, settings: &mut Settings) {
        self.is_rebinding = false;
        let Some(source) = source else { return };
        let SettingKind::Binding(control) = self.selected_row().kind else { return };
        let is_gamepad_slot = self.slot >= FIRST_GAMEPAD_SLOT;
        if source.is_gamepad() != is_gamepad_slot || source.is_reserved() {
            return;
        }
        let was_bound = settings.bindings.slot(control, self.slot).is_some();
        let result = if was_bound { "so the two were swapped" } else { "which has now lost it" };
        let other_control = settings.bindings.bind(control, self.slot, Some(source));
        self.message = other_control
            .map(|other| format!("That was bound to \u{201c}{}\u{201d}, {result}.", other.label()));
    }

    fn key_hints(&self) -> &'static str {
        if self.is_rebinding {
            return if self.slot < FIRST_GAMEPAD_SLOT {
                "Press a key or a mouse button. Esc or Back cancels."
            } else {
                "Press a button on the gamepad. Start, Esc or Back cancels."
            };
        }
        match self.selected_row().kind {
            SettingKind::Binding(_) => {
                "{accept}  rebind      {clear}  clear      {tabs}  page      {cancel}  back"
            }
            SettingKind::Calibrate => "{accept}  open      {tabs}  page      {cancel}  back",
            SettingKind::ResetPage => "{accept}  reset      {tabs}  page      {cancel}  back",
            SettingKind::Slider { .. } | SettingKind::Toggle { .. } | SettingKind::Choice(_) => {
                "Left and right  change      {tabs}  page      {cancel}  back"
            }
        }
    }

    fn selected_row(&self) -> SettingsRow {
        let rows = page_rows(self.page);
        rows[self.list.selected.min(rows.len() - 1)]
    }

    fn open_page(&mut self, page: usize) {
        self.page = page % PAGE_TITLES.len();
        self.message = None;
        self.list.select_first();
    }
}

/// `awaited_slot` is the binding slot of this row that is waiting for a key, if one is.
fn update_row(
    ui: UiWriter,
    widgets: &RowWidgets,
    row: SettingsRow,
    settings: &mut Settings,
    prompts: ButtonPrompts,
    awaited_slot: Option<usize>,
) {
    ui.set_text(widgets.title, row.title);
    ui.set_visible(
        widgets.value_panel,
        !row.kind.is_button() && !matches!(row.kind, SettingKind::Binding(_)),
    );
    ui.set_text(widgets.value, row.kind.value_text(settings));
    ui.set_fill(widgets.slider_fill, row.kind.slider_fraction(settings).unwrap_or(0.0));
    ui.set_visible(widgets.bindings_panel, matches!(row.kind, SettingKind::Binding(_)));
    let SettingKind::Binding(control) = row.kind else { return };
    for (slot, slot_widgets) in widgets.slots.iter().enumerate() {
        let text = match settings.bindings.slot(control, slot) {
            _ if awaited_slot == Some(slot) => "Press\u{2026}".to_owned(),
            Some(source) => prompts.source_name(source),
            None => "\u{b7}".to_owned(),
        };
        ui.set_text(slot_widgets.text, text);
    }
}
