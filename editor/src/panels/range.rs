//! The Range panel: a weapon, a relic or an item in the hands of a dummy on the firing range.

use super::{
    context::PanelContext,
    firing_range::{RANGE_CAMERA, damage_per_second, describe_gain},
    panel::Panel,
    preview_player::PreviewPlayer,
    preview_setup::{DEFAULT_DIFFICULTY, preview_setup},
};
use crate::{
    form::{Form, SettingsForm},
    store::{ContentStore, id_in_folder},
    widgets::{self, Label, Widget, editor_ui},
};
use ashroot_bot::sandbox::{Dummy, DummyRun, Sandbox, Subject};
use ashroot_content::KnownIds;
use ashroot_core::time::{TICK_RATE, Ticks};
use fyrox::{
    core::reflect::prelude::*,
    gui::{UserInterface, message::UiMessage},
};

const FOLDERS: [&str; 3] = ["weapons", "relics", "items"];
/// The preview starts again after this long, so that an item is used again.
const LOOP_DURATION: Ticks = Ticks(10 * TICK_RATE);

pub struct RangePanel {
    root: Widget,
    settings: SettingsForm<RangeSettings>,
    playback: PreviewPlayer,
    status: Label,
    play_button: Widget,
    copy_button: Widget,
}

#[derive(Clone, Debug, Reflect)]
struct RangeSettings {
    /// The weapon, relic or item to preview.
    #[reflect(tag = "range subjects")]
    subject: String,
    /// The weapon that the dummy holds with a relic or an item, and that another weapon is compared with.
    #[reflect(tag = "weapons")]
    weapon: String,
    /// Fire once on each beat, instead of holding the trigger.
    on_beat: bool,
}

impl RangePanel {
    pub fn new(ui: &mut UserInterface) -> Self {
        let defaults =
            RangeSettings { subject: "weapons/revolver".into(), weapon: "revolver".into(), on_beat: false };
        let settings = SettingsForm::new(defaults, Form::horizontal(ui, "range"));
        let ctx = &mut ui.build_ctx();
        let mut playback = PreviewPlayer::new(ctx, RANGE_CAMERA);
        let play_button = widgets::button(ctx, "Try it", "Start the game on the firing range, with this");
        let copy_button = widgets::button(ctx, "Copy\u{2026}", "Make a new file from this one");
        let status = Label::wrapping(ctx);
        let buttons = playback
            .buttons()
            .into_iter()
            .chain(playback.add_view_buttons(ctx))
            .chain([play_button, copy_button]);
        let toolbar = widgets::wrapping_row(ctx, buttons);
        let root = widgets::column(ctx, [settings.root(), toolbar, status.root()]);
        Self { root, settings, playback, status, play_button, copy_button }
    }

    fn file(&self) -> String {
        format!("{}.ron", self.settings.value.subject)
    }

    /// Plays the range, and compares the damage with that of a dummy who has only the chosen weapon.
    fn start(&mut self, context: &mut PanelContext) -> Result<String, String> {
        let RangeSettings { subject, weapon, on_beat } = &self.settings.value;
        let library = &context.store.library;
        let setup = preview_setup("1", DEFAULT_DIFFICULTY);
        let dummy = if *on_beat { Dummy::Taps } else { Dummy::Fires };
        let mut sandbox = Sandbox {
            subject: Some(Subject::FiringRange),
            weapon: Some(weapon.clone()),
            ..Sandbox::default()
        };
        let bare_run = DummyRun::new(&sandbox, &library.content, library.yard(), setup.clone(), dummy);
        let bare_damage = damage_per_second(bare_run.map_err(|error| error.to_string())?);

        sandbox.subject = Subject::of_file(&self.file());
        if matches!(sandbox.subject, Some(Subject::Weapon(_))) {
            sandbox.weapon = None;
        }
        let damage = damage_per_second(self.playback.restart(context, &sandbox, setup, dummy)?);
        Ok(match sandbox.weapon {
            Some(_) => describe_gain(subject, damage, bare_damage),
            None => format!(
                "{subject}: {damage:.1} damage a second, where {weapon} does {bare_damage:.1} (30 s test)"
            ),
        })
    }
}

impl Panel for RangePanel {
    fn root(&self) -> Widget {
        self.root
    }

    fn previewed_file(&self) -> Option<String> {
        Some(self.file())
    }

    fn switch_to_file(&mut self, file: &str) -> bool {
        let subject = file
            .strip_suffix(".ron")
            .filter(|_| FOLDERS.iter().any(|folder| id_in_folder(file, folder).is_some()));
        subject.inspect(|subject| (*subject).clone_into(&mut self.settings.value.subject)).is_some()
    }

    fn refresh(&mut self, context: &mut PanelContext) {
        self.settings.show(editor_ui(context.editor), &dropdown_options(context.store));
        let summary = self.start(context);
        let file = self.file();
        context.show_status(&mut self.status, &file, summary);
    }

    fn on_message(&mut self, message: &UiMessage, context: &mut PanelContext) -> bool {
        self.playback.on_message(message, context);
        if widgets::is_click(message, self.play_button) {
            let mut options = vec![format!("--try={}", self.file())];
            if id_in_folder(&self.file(), "weapons").is_none() {
                options.push(format!("--weapon={}", self.settings.value.weapon));
            }
            context.start_game(&options);
        } else if widgets::is_click(message, self.copy_button) {
            context.open_copy_dialog(&self.file());
        }
        self.settings.on_message(message, editor_ui(context.editor), || dropdown_options(context.store))
    }

    fn update(&mut self, context: &mut PanelContext, dt: f32) -> bool {
        let is_playing = self.playback.update(context, dt, |dummy_run| dummy_run.elapsed() >= LOOP_DURATION);
        if let Some(dummy_run) = self.playback.dummy_run.as_ref().filter(|_| context.has_viewport) {
            context.viewport.set_caption(editor_ui(context.editor), &dummy_run.meter().to_string());
        }
        is_playing
    }
}

/// Adds the options of the `subject` setting to the ids of the content.
fn dropdown_options(store: &ContentStore) -> KnownIds {
    let in_folder = |folder: &'static str| {
        store.known_ids.get(folder).into_iter().flatten().map(move |id| format!("{folder}/{id}"))
    };
    let mut names = store.known_ids.clone();
    names.insert("range subjects".into(), FOLDERS.into_iter().flat_map(in_folder).collect());
    names
}
