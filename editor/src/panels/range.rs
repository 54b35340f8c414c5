//! The Range panel: the card of a weapon, a relic, an item or a stat, and a dummy who uses it on the firing range.

use super::{
    augment_card::{Card, draw_cards},
    context::PanelContext,
    firing_range::{RANGE_CAMERA, damage_per_second, describe_gain, range_dummy},
    panel::Panel,
    preview_player::{PreviewPlayer, meter_text},
    preview_setup::{DEFAULT_DIFFICULTY, preview_setup},
};
use crate::{
    form::{Form, SettingsForm},
    store::{ContentStore, id_in_folder},
    widgets::{self, DrawingArea, Label, Widget, colors, editor_ui},
};
use ashroot_bot::sandbox::{DummyRun, Sandbox, Subject};
use ashroot_content::{
    Content, KnownIds,
    augment::{Augment, Points},
};
use ashroot_core::time::{TICK_RATE, Ticks};
use ashroot_language::{CardLine, CardWriter};
use fyrox::{
    core::{algebra::Vector2, math::Rect, reflect::prelude::*},
    gui::{UserInterface, message::UiMessage},
};

const FOLDERS: [&str; 4] = ["weapons", "relics", "items", "stats"];
/// A stat is shown as cards of so many points, as far as its bounds allow each.
const CARD_POINTS: [i32; 5] = [4, 12, 24, -6, -12];
/// Pixels.
const STATUS_HEIGHT: f32 = 34.0;
/// The preview starts again after this long, so that an item is used again.
const LOOP_DURATION: Ticks = Ticks(10 * TICK_RATE);

pub struct RangePanel {
    root: Widget,
    settings: SettingsForm<RangeSettings>,
    playback: PreviewPlayer,
    status: Label,
    cards: DrawingArea,
    play_button: Widget,
    copy_button: Widget,
}

#[derive(Clone, Debug, Reflect)]
struct RangeSettings {
    /// The weapon, relic, item or stat to preview.
    #[reflect(tag = "range subjects")]
    subject: String,
    /// The weapon that the dummy holds with a relic or an item, and that another weapon is compared with.
    #[reflect(tag = "weapons")]
    weapon: String,
    /// Fire once on each beat, instead of holding the trigger.
    on_beat: bool,
    /// Jump all the time, while holding the trigger.
    jumps: bool,
}

impl RangePanel {
    pub fn new(ui: &mut UserInterface) -> Self {
        let defaults = RangeSettings {
            subject: "weapons/revolver".into(),
            weapon: "revolver".into(),
            on_beat: false,
            jumps: false,
        };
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
        let cards = DrawingArea::new(ctx, "cards");
        let status_strip = widgets::fixed_height(ctx, STATUS_HEIGHT, status.root());
        let body = widgets::scroll_area(ctx, cards.root());
        let root = widgets::header_and_body(ctx, [settings.root(), toolbar, status_strip], body);
        Self { root, settings, playback, status, cards, play_button, copy_button }
    }

    fn file(&self) -> String {
        format!("{}.ron", self.settings.value.subject)
    }

    fn draw_cards(&mut self, context: &mut PanelContext) {
        let content = &context.store.library.content;
        let width = self.cards.size().x.max(300.0);
        let subject = Subject::of_file(&self.file());
        self.cards.draw(editor_ui(context.editor), |painter| {
            let bottom = if let Some(Subject::Stat(id)) = &subject {
                let rects = draw_cards(painter, width, &stat_cards(id, content), content);
                rects.last().map_or(0.0, |rect| rect.y() + rect.h())
            } else {
                let lines =
                    subject.as_ref().and_then(|subject| card_lines(subject, content)).unwrap_or_default();
                for (index, line) in lines.iter().enumerate() {
                    let color = if line.is_gain { colors::GOOD } else { colors::ERROR };
                    painter.text(
                        Rect::new(8.0, 4.0 + 18.0 * index as f32, width - 8.0, 18.0),
                        &line.text,
                        color,
                    );
                }
                4.0 + 18.0 * lines.len() as f32
            };
            Vector2::new(0.0, bottom + 4.0)
        });
    }

    /// Plays the range, and compares the damage with that of a dummy who has only the chosen weapon.
    fn start(&mut self, context: &mut PanelContext) -> Result<String, String> {
        let RangeSettings { subject, weapon, on_beat, jumps } = &self.settings.value;
        let library = &context.store.library;
        let setup = preview_setup("1", DEFAULT_DIFFICULTY);
        let dummy = range_dummy(*on_beat, *jumps);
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
        self.draw_cards(context);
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
        if self.cards.update_width(editor_ui(context.editor)) {
            self.draw_cards(context);
        }
        let is_playing = self.playback.update(context, dt, |dummy_run| dummy_run.elapsed() >= LOOP_DURATION);
        if let Some(dummy_run) = self.playback.dummy_run.as_ref().filter(|_| context.has_viewport) {
            context.viewport.set_caption(editor_ui(context.editor), &meter_text(dummy_run));
        }
        is_playing
    }
}

/// The dummy wears the one that is marked.
fn stat_cards(id: &str, content: &Content) -> Vec<Card> {
    let Some(stat) = content.stats.get(id) else { return Vec::new() };
    let is_possible = |points: &i32| if *points > 0 { stat.can_rise() } else { stat.can_fall() };
    let card = |points| {
        let augment = Augment::of_stat(id, stat, Points(points));
        Card {
            is_worn: augment == Augment::sample_of_stat(id, stat),
            note: format!("{points} points"),
            augment,
        }
    };
    CARD_POINTS.into_iter().filter(is_possible).map(card).collect()
}

fn card_lines(subject: &Subject, content: &Content) -> Option<Vec<CardLine>> {
    let writer = CardWriter::new(content);
    Some(match subject {
        Subject::Weapon(id) => writer.effects(content.weapons.get(id)?.effects()),
        Subject::Relic(id) => writer.effects(content.relics.get(id)?.effects()),
        Subject::Item(id) => vec![CardLine { text: writer.item(content.items.get(id)?, 1), is_gain: true }],
        _ => return None,
    })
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
