//! The Augments panel: what a pool gives, a firing range to try an augment on, and the lab to measure the pool.

mod card;
mod lab_charts;
mod lab_job;
mod lab_view;
mod roll_charts;

use super::{
    context::PanelContext,
    firing_range::{RANGE_CAMERA, damage_per_second, describe_gain},
    panel::Panel,
    preview_player::{PreviewPlayer, has_no_enemies},
    preview_setup::{DEFAULT_DIFFICULTY, preview_setup},
};
use crate::{
    form::{Form, SettingsForm},
    store::{FieldDiagnostic, id_in_folder},
    widgets::{self, DrawingArea, Label, PointerEvent, Widget, colors, editor_ui},
};
use ashroot_bot::sandbox::{AugmentSpec, Dummy, DummyRun, Sandbox, Subject};
use ashroot_content::augment::{AugmentRoller, Pool, RollStats};
use ashroot_core::{ids::Depth, seed::Seed};
use card::{CARD_HEIGHT, MIN_CARD_WIDTH, draw_card};
use fyrox::{
    core::{algebra::Vector2, math::Rect, reflect::prelude::*},
    gui::{UserInterface, message::UiMessage},
};
use lab_view::LabView;
use roll_charts::draw_roll_charts;
use std::time::Instant;

/// The charts cover this many seeds from 1 up, as `ashroot augments --count 10000` does.
const ROLL_COUNT: u64 = 10_000;
/// The cards and charts are laid out for at least this many pixels.
const MIN_WIDTH: f32 = 640.0;
/// The pixels between cards, and around them.
const CARD_GAP: f32 = 4.0;

pub struct AugmentPanel {
    root: Widget,
    settings: SettingsForm<AugmentSettings>,
    playback: PreviewPlayer,
    lab: LabView,
    /// Shows a row of cards above the charts.
    area: DrawingArea,
    status: Label,
    warnings: Label,
    timing: Label,
    reroll_button: Widget,
    play_button: Widget,
    copy_button: Widget,
    /// The seed of the first card. The others have the seeds after it.
    first_seed: Seed,
    card_rects: Vec<Rect<f32>>,
    /// The seed of the card that the dummy wears.
    worn_seed: Option<Seed>,
    /// The first line of the viewport's caption, which gives the damage with and without the worn card.
    damage_summary: String,
}

#[derive(Clone, Debug, Reflect)]
struct AugmentSettings {
    /// The file in augments/ to preview.
    #[reflect(tag = "augments")]
    pool: String,
    /// How many floors lie above the one that the augments are found on.
    #[reflect(min_value = 0.0, max_value = 99.0)]
    depth: u32,
    /// Whether the dummy fires once on each beat, or holds the trigger.
    on_beat: bool,
}

impl AugmentPanel {
    pub fn new(ui: &mut UserInterface) -> Self {
        let defaults = AugmentSettings { pool: "default".into(), depth: 0, on_beat: false };
        let settings = SettingsForm::new(defaults, Form::horizontal(ui, "pool"));
        let lab = LabView::new(ui);
        let ctx = &mut ui.build_ctx();
        let playback = PreviewPlayer::new(ctx, RANGE_CAMERA);
        let reroll_button = widgets::button(ctx, "Reroll", "Show the cards of the next seeds");
        let play_button = widgets::button(
            ctx,
            "Fire it yourself",
            "Start the game on the firing range, wearing the clicked card",
        );
        let copy_button = widgets::button(ctx, "Copy\u{2026}", "Make a new pool from this one");
        let area = DrawingArea::new(ctx, "charts");
        let status = Label::wrapping(ctx);
        let warnings = Label::wrapping(ctx);
        let timing = Label::small(ctx, "");
        let mut tools = vec![settings.root(), reroll_button];
        tools.extend(playback.buttons());
        tools.extend([play_button, copy_button, timing.root()]);
        let toolbar = widgets::wrapping_row(ctx, tools);
        let content = widgets::column(ctx, [status.root(), warnings.root(), lab.body, area.root()]);
        let body = widgets::scroll_area(ctx, content);
        let root = widgets::header_and_body(ctx, [toolbar, lab.toolbar], body);
        Self {
            root,
            settings,
            playback,
            lab,
            area,
            status,
            warnings,
            timing,
            reroll_button,
            play_button,
            copy_button,
            first_seed: Seed(1),
            card_rects: Vec::new(),
            worn_seed: None,
            damage_summary: String::new(),
        }
    }

    fn file(&self) -> String {
        format!("augments/{}.ron", self.settings.value.pool)
    }

    fn worn_roll(&self) -> Option<AugmentSpec> {
        let AugmentSettings { pool, depth, .. } = &self.settings.value;
        self.worn_seed.map(|seed| AugmentSpec { pool: pool.clone(), seed, depth: Depth(*depth) })
    }

    fn draw_pool(&mut self, ui: &mut UserInterface, pool: Option<&Pool>) {
        let Some(pool) = pool else {
            self.card_rects.clear();
            self.area.draw(ui, |_| Vector2::zeros());
            return;
        };
        let width = self.area.size().x.max(MIN_WIDTH);
        let depth = Depth(self.settings.value.depth);
        self.card_rects = lay_out_cards(width);
        self.area.draw(ui, |painter| {
            let mut roller = AugmentRoller::new(pool);
            for (index, &rect) in self.card_rects.iter().enumerate() {
                let seed = self.first_seed.offset(index as u64);
                if let Some(augment) = roller.roll(seed, depth) {
                    draw_card(painter, rect, seed, &augment, self.worn_seed == Some(seed));
                }
            }
            let mut stats = RollStats::new(pool);
            for seed in 1..=ROLL_COUNT {
                if let Some(augment) = roller.roll(Seed(seed), depth) {
                    stats.add(&augment);
                }
            }
            let charts_top = CARD_HEIGHT + 10.0;
            let charts_height =
                draw_roll_charts(painter, Rect::new(8.0, charts_top, width - 8.0, 0.0), &stats);
            Vector2::new(0.0, charts_top + charts_height + 6.0)
        });
    }

    /// Plays the firing range with the worn card, and compares its damage with that of a dummy without one.
    fn start_firing_range(&mut self, context: &mut PanelContext) -> Result<(), String> {
        let library = &context.store.library;
        let setup = preview_setup("1", DEFAULT_DIFFICULTY);
        let dummy = if self.settings.value.on_beat { Dummy::Taps } else { Dummy::Fires };
        let mut sandbox = Sandbox { subject: Some(Subject::FiringRange), ..Sandbox::default() };
        let bare_run = DummyRun::new(&sandbox, &library.content, library.yard(), setup.clone(), dummy);
        let bare_damage = damage_per_second(bare_run.map_err(|error| error.to_string())?);

        sandbox.augments.extend(self.worn_roll());
        let dummy_run = self.playback.restart(context, &sandbox, setup, dummy)?;
        let augment_name =
            dummy_run.run().first_view().player().augments.first().map(|augment| augment.name.clone());
        self.damage_summary = match augment_name {
            Some(name) => describe_gain(&name, damage_per_second(dummy_run), bare_damage),
            None => {
                format!("Click a card to wear it. With none: {bare_damage:.1} damage a second (30 s test)")
            }
        };
        Ok(())
    }

    /// Puts on the card at a position, or takes it off again. Returns whether there is a card there.
    fn toggle_card_at(&mut self, position: Vector2<f32>) -> bool {
        let Some(index) = self.card_rects.iter().position(|rect| rect.contains(position)) else {
            return false;
        };
        let seed = self.first_seed.offset(index as u64);
        self.worn_seed = if self.worn_seed == Some(seed) { None } else { Some(seed) };
        true
    }
}

impl Panel for AugmentPanel {
    fn root(&self) -> Widget {
        self.root
    }

    fn previewed_file(&self) -> Option<String> {
        Some(self.file())
    }

    fn switch_to_file(&mut self, file: &str) -> bool {
        let Some(id) = id_in_folder(file, "augments") else { return false };
        self.settings.value.pool = id.to_owned();
        true
    }

    fn refresh(&mut self, context: &mut PanelContext) {
        let started = context.saved_at.unwrap_or_else(Instant::now);
        self.settings.show(editor_ui(context.editor), &context.store.known_ids);
        self.lab.refresh(context);
        let file = self.file();
        let pool = context.store.library.content.pools.get(&self.settings.value.pool);
        self.draw_pool(editor_ui(context.editor), pool);
        let warnings = describe_diagnostics(&context.store.diagnostics(&file));
        self.warnings.set(editor_ui(context.editor), &warnings, Some(colors::WARNING));
        let preview = match pool {
            Some(_) => self.start_firing_range(context).map(|()| String::new()),
            None => Err("There is no such pool.".to_owned()),
        };
        context.show_status(&mut self.status, &file, preview);
        let timing = format!("10,000 rolls, {} ms", started.elapsed().as_millis());
        self.timing.set(editor_ui(context.editor), &timing, None);
    }

    fn on_message(&mut self, message: &UiMessage, context: &mut PanelContext) -> bool {
        self.playback.on_message(message, context);
        if let Some(PointerEvent::Press(position)) =
            self.area.pointer_event(message, editor_ui(context.editor))
        {
            return self.toggle_card_at(position);
        } else if widgets::is_click(message, self.reroll_button) {
            self.first_seed = self.first_seed.offset(self.card_rects.len() as u64);
            return true;
        } else if widgets::is_click(message, self.play_button) {
            let mut options = Vec::new();
            options.extend(self.worn_roll().map(|roll| format!("--wear={roll}")));
            options.push("--try=range".to_owned());
            context.start_game(&options);
        } else if widgets::is_click(message, self.copy_button) {
            context.open_copy_dialog(&self.file());
        }
        let has_lab_changed = self.lab.on_message(message, context, &self.settings.value.pool);
        let has_setting_changed =
            self.settings.on_message(message, editor_ui(context.editor), || &context.store.known_ids);
        has_lab_changed || has_setting_changed
    }

    fn update(&mut self, context: &mut PanelContext, dt: f32) -> bool {
        if self.area.update_width(editor_ui(context.editor)) {
            let pool = context.store.library.content.pools.get(&self.settings.value.pool);
            self.draw_pool(editor_ui(context.editor), pool);
        }
        let is_playing = self.playback.update(context, dt, has_no_enemies);
        if context.has_viewport
            && let Some(dummy_run) = &self.playback.dummy_run
        {
            let caption = format!("{}\n{}", self.damage_summary, dummy_run.meter());
            context.viewport.set_caption(editor_ui(context.editor), &caption);
        }
        let is_lab_running = self.lab.update(context);
        is_playing || is_lab_running
    }
}

/// Fills a row with as many cards as fit.
fn lay_out_cards(width: f32) -> Vec<Rect<f32>> {
    let count = (width / MIN_CARD_WIDTH).floor();
    let row_width = width - CARD_GAP;
    let card_width = row_width / count - CARD_GAP;
    (0..count as u32)
        .map(|index| {
            Rect::new(CARD_GAP + index as f32 * row_width / count, CARD_GAP, card_width, CARD_HEIGHT)
        })
        .collect()
}

/// Gives a line to each diagnostic but the first error, which is in the status line.
fn describe_diagnostics(diagnostics: &[FieldDiagnostic]) -> String {
    let mut lines = Vec::new();
    for (index, diagnostic) in diagnostics.iter().enumerate() {
        if !diagnostic.is_error {
            lines.push(diagnostic.message.clone());
        } else if index > 0 {
            lines.push(format!("{}: {}", diagnostic.field, diagnostic.message));
        }
    }
    lines.join("\n")
}
