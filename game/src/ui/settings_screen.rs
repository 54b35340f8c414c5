//! The settings screen. Every change takes effect at once.

use super::{
    action::MenuAction,
    menu_context::MenuContext,
    setting_kind::SettingKind,
    settings_rows::{COMFORT_PAGE, PAGES, SettingsRow, page_rows},
    widgets::{
        UiWriter, declare_widgets,
        list::{List, ListWidgets},
        rich_text::{key_hints, with_keys},
        tabs::{TabWidgets, tab_index, update_tabs},
    },
};
use crate::{
    input::{ButtonPrompts, MenuInput},
    settings::{BINDING_SLOTS, Control, InputSource, Settings},
};
use ashroot_language::{Language, tr};

pub(super) const ROW_COUNT: usize = 10;
/// The slots of a control before this one are for keys and the mouse.
const FIRST_GAMEPAD_SLOT: usize = 2;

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
    message: Option<Message>,
}

#[derive(Clone, Copy, PartialEq)]
enum Message {
    ConfirmReset,
    HasReset,
    /// The key that has been bound was this control's, which has got the old key in return.
    Swapped(Control),
    /// The same, but there was no old key.
    Taken(Control),
}

impl Message {
    fn text(self, language: &Language) -> String {
        match self {
            Self::ConfirmReset => tr!(language, "setting-reset.confirm"),
            Self::HasReset => tr!(language, "setting-reset.done"),
            Self::Swapped(other) => tr!(language, "setting-binding.swapped", control = other.label(language)),
            Self::Taken(other) => tr!(language, "setting-binding.taken", control = other.label(language)),
        }
    }
}

impl SettingsScreen {
    /// The English title of the row with the focus.
    pub fn focused_row_title(&self) -> String {
        self.selected_row().title(Language::english())
    }

    pub fn update(&mut self, ui: UiWriter, context: &MenuContext) {
        let widgets: &SettingsWidgets = ui.widgets();
        let language = context.language;
        let rows = page_rows(self.page);
        // A row reads its value through the same `&mut` accessor that changes it, and so needs a copy.
        let mut settings = context.settings.clone();
        update_tabs(ui, &widgets.tabs, &PAGES.map(|id| tr!(language, id)), self.page);
        let visible_rows = self.list.update(ui, &widgets.list, rows.len(), language);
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
        let description =
            self.message.map_or_else(|| selected.description(language), |message| message.text(language));
        ui.set_rich_text(widgets.description, with_keys(context.prompts, &description));
        ui.set_rich_text(widgets.key_hints, key_hints(context.prompts, self.key_hints()));

        ui.set_visible(widgets.samples, self.page == COMFORT_PAGE);
        ui.set_background(widgets.sample_high, settings.palette.high_color());
        ui.set_background(widgets.sample_low, settings.palette.low_color());
        ui.set_background(widgets.sample_heavy, settings.palette.heavy_color());
    }

    pub fn on_menu_input(&mut self, input: MenuInput, settings: &mut Settings) -> Option<MenuAction> {
        let is_confirming_reset = self.message.take() == Some(Message::ConfirmReset);
        let steps = if input == MenuInput::Left { -1 } else { 1 };
        match (input, self.selected_row().kind) {
            (MenuInput::Back, _) => return Some(MenuAction::Back),
            (MenuInput::PreviousTab, _) => self.open_page(self.page + PAGES.len() - 1),
            (MenuInput::NextTab, _) => self.open_page(self.page + 1),
            (MenuInput::Left | MenuInput::Right, SettingKind::Binding(_)) => {
                self.slot = self.slot.saturating_add_signed(steps).min(BINDING_SLOTS - 1);
            }
            (MenuInput::Accept, SettingKind::Binding(_)) => self.is_rebinding = true,
            (MenuInput::Clear, SettingKind::Binding(control)) => {
                settings.bindings.bind(control, self.slot, None);
            }
            (MenuInput::Left | MenuInput::Right | MenuInput::Accept, SettingKind::Language) => {
                return Some(MenuAction::StepLanguage(steps));
            }
            (MenuInput::Accept, SettingKind::Calibrate) => return Some(MenuAction::Calibrate),
            (MenuInput::Accept, SettingKind::ResetPage) if !is_confirming_reset => {
                self.message = Some(Message::ConfirmReset);
            }
            (MenuInput::Accept, SettingKind::ResetPage) => {
                for row in page_rows(self.page) {
                    row.kind.reset(settings);
                }
                self.message = Some(Message::HasReset);
            }
            (MenuInput::Left | MenuInput::Right, kind)
            | (MenuInput::Accept, kind @ (SettingKind::Toggle { .. } | SettingKind::Choice(_))) => {
                kind.adjust(settings, steps, Language::english());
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
        let other_control = settings.bindings.bind(control, self.slot, Some(source));
        self.message = other_control.map(if was_bound { Message::Swapped } else { Message::Taken });
    }

    fn key_hints(&self) -> &'static [&'static str] {
        match self.selected_row().kind {
            _ if self.is_rebinding && self.slot < FIRST_GAMEPAD_SLOT => &["setting-binding.press-key"],
            _ if self.is_rebinding => &["setting-binding.press-button"],
            SettingKind::Binding(_) => &["keys-rebind", "keys-clear", "keys-page", "keys-back"],
            SettingKind::Calibrate => &["keys-open", "keys-page", "keys-back"],
            SettingKind::ResetPage => &["keys-reset", "keys-page", "keys-back"],
            SettingKind::Note => &["keys-page", "keys-back"],
            SettingKind::Slider { .. }
            | SettingKind::Toggle { .. }
            | SettingKind::Choice(_)
            | SettingKind::Language => &["keys-change", "keys-page", "keys-back"],
        }
    }

    fn selected_row(&self) -> SettingsRow {
        let rows = page_rows(self.page);
        rows[self.list.selected.min(rows.len() - 1)]
    }

    fn open_page(&mut self, page: usize) {
        self.page = page % PAGES.len();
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
    ui.set_text(widgets.title, row.title(prompts.language));
    ui.set_visible(
        widgets.value_panel,
        !row.kind.is_button() && !matches!(row.kind, SettingKind::Binding(_)),
    );
    ui.set_text(widgets.value, row.kind.value_text(settings, prompts.language));
    ui.set_fill(widgets.slider_fill, row.kind.slider_fraction(settings).unwrap_or(0.0));
    ui.set_visible(widgets.bindings_panel, matches!(row.kind, SettingKind::Binding(_)));
    let SettingKind::Binding(control) = row.kind else { return };
    for (slot, slot_widgets) in widgets.slots.iter().enumerate() {
        let text = match settings.bindings.slot(control, slot) {
            _ if awaited_slot == Some(slot) => tr!(prompts.language, "setting-binding.press"),
            Some(source) => prompts.source_name(source),
            None => "\u{b7}".to_owned(),
        };
        ui.set_text(slot_widgets.text, text);
    }
}
