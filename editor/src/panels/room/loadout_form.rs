//! The form for the loadout, which the game starts with when it is launched from the editor.

use crate::{
    form::{Form, SettingsForm},
    loadout::Loadout,
    panels::context::PanelContext,
    store::ContentStore,
    widgets::{self, Label, Widget, colors, editor_ui},
};
use ashroot_bot::sandbox::Sandbox;
use ashroot_content::KnownIds;
use ashroot_language::{CardLine, CardWriter};
use fyrox::gui::{UserInterface, message::UiMessage};

pub struct LoadoutForm {
    pub root: Widget,
    pub settings: SettingsForm<Loadout>,
    /// Gives the name and the effects of each chosen augment.
    augment_summary: Label,
}

impl LoadoutForm {
    pub fn new(ui: &mut UserInterface) -> Self {
        let settings = SettingsForm::new(Loadout::default(), Form::vertical(ui, "loadout", 66.0));
        let ctx = &mut ui.build_ctx();
        let augment_summary = Label::wrapping(ctx);
        let root = widgets::column(ctx, [settings.root(), augment_summary.root()]);
        Self { root, settings, augment_summary }
    }

    /// Shows the loadout, and hands it to the launcher.
    pub fn refresh(&mut self, context: &mut PanelContext) {
        self.settings.value.augments.truncate(Sandbox::MAX_AUGMENTS);
        self.settings.show(editor_ui(context.editor), &dropdown_options(context.store));
        let loadout = &self.settings.value;
        context.launcher.player_options = loadout.player_options();
        context.launcher.room_options = loadout.room_options();
        let content = &context.store.library.content;
        let mut lines = Vec::new();
        for chosen in &loadout.augments {
            if let Ok(augment) = chosen.to_spec().augment(content) {
                let card = CardWriter::new(content).augment(&augment.effects);
                lines.push(format!("{}: {}", augment.name, CardLine::join(&card)));
            }
        }
        self.augment_summary.set(editor_ui(context.editor), &lines.join("\n"), Some(colors::DIM));
    }

    /// Returns whether the loadout has changed.
    pub fn on_message(&mut self, message: &UiMessage, context: &mut PanelContext) -> bool {
        self.settings.on_message(message, editor_ui(context.editor), || dropdown_options(context.store))
    }
}

/// Adds the difficulties that `--difficulty` accepts to the ids of the content.
fn dropdown_options(store: &ContentStore) -> KnownIds {
    let mut names = store.known_ids.clone();
    names.insert("built-in difficulties".into(), ["easy", "normal", "hard"].map(String::from).into());
    names
}
