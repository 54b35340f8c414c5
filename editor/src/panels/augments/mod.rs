//! The Augments panel: a pool as a table, as cards or beside another, a firing range, and the lab that measures it.

mod comparison;
mod lab_bar;
mod lab_job;
mod roll_charts;
mod samples;
mod table;
mod table_rows;
mod table_view;

use super::{
    context::PanelContext,
    firing_range::{RANGE_CAMERA, damage_per_second, describe_gain, range_dummy},
    panel::Panel,
    preview_player::{PreviewPlayer, has_no_enemies, meter_text},
    preview_setup::{DEFAULT_DIFFICULTY, preview_setup},
};
use crate::{
    form::{Form, SettingsForm},
    store::{ContentStore, FieldDiagnostic, id_in_folder},
    widgets::{self, DrawingArea, Label, Widget, colors, editor_ui},
};
use ashroot_bot::sandbox::{AugmentSpec, DummyRun, Sandbox, Subject};
use ashroot_content::KnownIds;
use ashroot_core::ids::Depth;
use comparison::draw_comparison;
use fyrox::{
    core::{algebra::Vector2, math::Rect, reflect::prelude::*},
    gui::{UserInterface, message::UiMessage},
};
use lab_bar::LabBar;
use samples::{MIN_WIDTH, Samples};
use table_view::TableView;

/// The pixels that are kept for messages, whether or not there are any.
const STATUS_HEIGHT: f32 = 32.0;
const NO_RIVAL: &str = "(none)";

pub struct AugmentPanel {
    root: Widget,
    settings: SettingsForm<AugmentSettings>,
    view: View,
    /// Each view, its button and its widget.
    views: [(View, Widget, Widget); 3],
    table: TableView,
    samples: Samples,
    comparison: DrawingArea,
    playback: PreviewPlayer,
    lab: LabBar,
    status: Label,
    /// The errors and the warnings of the pool's file.
    diagnostics: Vec<FieldDiagnostic>,
    reroll_button: Widget,
    play_button: Widget,
    copy_button: Widget,
    /// The first line of the viewport's caption, which gives the damage with and without the worn card.
    damage_summary: Result<String, String>,
}

#[derive(Clone, Copy, PartialEq)]
enum View {
    Table,
    Cards,
    Compare,
}

#[derive(Clone, Debug, Reflect)]
struct AugmentSettings {
    /// The file in augments/ to preview.
    #[reflect(tag = "augments")]
    pool: String,
    /// A second pool, for the Compare view. The lab then plays both on the same seeds.
    #[reflect(tag = "rival pools")]
    against: String,
    /// How many floors lie above the one that the augments are found on.
    #[reflect(min_value = 0.0, max_value = 99.0)]
    depth: u32,
    /// Whether the dummy fires once on each beat, or holds the trigger.
    on_beat: bool,
    /// Whether the dummy jumps all the time, while it holds the trigger.
    jumps: bool,
}

impl AugmentPanel {
    pub fn new(ui: &mut UserInterface) -> Self {
        let defaults = AugmentSettings {
            pool: "default".into(),
            against: NO_RIVAL.into(),
            depth: 0,
            on_beat: false,
            jumps: false,
        };
        let settings = SettingsForm::new(defaults, Form::horizontal(ui, "pool"));
        let lab = LabBar::new(ui);
        let table = TableView::new(ui);
        let ctx = &mut ui.build_ctx();
        let playback = PreviewPlayer::new(ctx, RANGE_CAMERA);
        let reroll_button = widgets::button(ctx, "Reroll", "Show the cards of the next seeds");
        let play_button = widgets::button(
            ctx,
            "Fire it yourself",
            "Start the game on the firing range, wearing the clicked card",
        );
        let copy_button = widgets::button(ctx, "Copy\u{2026}", "Make a new pool from this one");
        let samples = Samples::new(ctx);
        let comparison = DrawingArea::new(ctx, "comparison");
        let cards_toolbar =
            widgets::wrapping_row(ctx, [reroll_button, play_button].into_iter().chain(playback.buttons()));
        let cards_body = widgets::scroll_area(ctx, samples.area.root());
        let views = [
            (View::Table, "Table", table.root),
            (View::Cards, "Cards", widgets::header_and_body(ctx, [cards_toolbar], cards_body)),
            (View::Compare, "Compare", widgets::scroll_area(ctx, comparison.root())),
        ]
        .map(|(view, title, body)| (view, widgets::button(ctx, title, ""), body));
        let status = Label::wrapping(ctx);
        let tools = views.iter().map(|&(_, button, _)| button).chain([settings.root(), copy_button]);
        let header = [
            widgets::wrapping_row(ctx, tools),
            lab.root,
            widgets::fixed_height(ctx, STATUS_HEIGHT, status.root()),
        ];
        let body = widgets::layers(ctx, views.map(|(_, _, body)| body));
        Self {
            root: widgets::header_and_body(ctx, header, body),
            settings,
            view: View::Table,
            views,
            table,
            samples,
            comparison,
            playback,
            lab,
            status,
            diagnostics: Vec::new(),
            reroll_button,
            play_button,
            copy_button,
            damage_summary: Ok(String::new()),
        }
    }

    fn file(&self) -> String {
        format!("augments/{}.ron", self.settings.value.pool)
    }

    fn worn_roll(&self) -> Option<AugmentSpec> {
        let AugmentSettings { pool, depth, .. } = &self.settings.value;
        self.samples.worn_seed.map(|seed| AugmentSpec { pool: pool.clone(), seed, depth: Depth(*depth) })
    }

    /// Shows all that the lab's findings appear in. Only the open view is drawn.
    fn show_findings(&mut self, context: &mut PanelContext) {
        let pool_id = &self.settings.value.pool;
        self.lab.show(context, pool_id);
        match self.view {
            View::Table => {
                self.table.show(context, &self.file(), self.lab.worth_of(pool_id), &self.diagnostics)
            }
            View::Compare => self.draw_comparison(context),
            View::Cards => {}
        }
        self.show_status(context);
    }

    fn draw_samples(&mut self, context: &mut PanelContext) {
        let AugmentSettings { pool, depth, .. } = &self.settings.value;
        if self.view == View::Cards {
            self.samples.draw(editor_ui(context.editor), pool, Depth(*depth), &context.store.library.content);
        }
    }

    fn draw_comparison(&mut self, context: &mut PanelContext) {
        let AugmentSettings { pool, against, depth, .. } = &self.settings.value;
        let content = &context.store.library.content;
        let width = self.comparison.size().x.max(MIN_WIDTH);
        let job = self
            .lab
            .job
            .as_ref()
            .filter(|job| job.pool_id == *pool && job.rival_id.as_ref() == Some(against));
        self.comparison.draw(editor_ui(context.editor), |painter| {
            let Some((first, second)) = content.pools.get(pool).zip(content.pools.get(against)) else {
                painter.text(
                    Rect::new(8.0, 2.0, width, 20.0),
                    "Choose a second pool as Against.",
                    colors::TEXT,
                );
                return Vector2::new(0.0, 24.0);
            };
            let findings = job.and_then(|job| job.findings.as_ref());
            Vector2::new(
                0.0,
                draw_comparison(
                    painter,
                    width,
                    [(pool, first), (against, second)],
                    Depth(*depth),
                    content,
                    findings,
                ),
            )
        });
    }

    /// Errors come before warnings, and those before the lab's progress.
    fn show_status(&mut self, context: &mut PanelContext) {
        let file = self.file();
        let progress = self.lab.job.as_ref().map_or(String::new(), |job| {
            job.describe_progress()
                + if job.has_pool_changed(context.store) { " The pool has changed since." } else { "" }
        });
        context.show_status(&mut self.status, &file, self.damage_summary.clone().map(|_| progress));
        if let Some(FieldDiagnostic { field, message, is_error }) =
            self.diagnostics.first().filter(|first| !first.field.is_empty())
        {
            let more = if self.diagnostics.len() > 1 {
                format!(" (and {} more)", self.diagnostics.len() - 1)
            } else {
                String::new()
            };
            let color = if *is_error { colors::ERROR } else { colors::WARNING };
            self.status.set(editor_ui(context.editor), &format!("{field}: {message}{more}"), Some(color));
        }
    }

    /// Plays the firing range with the worn card, and compares its damage with that of a dummy without one.
    fn start_firing_range(&mut self, context: &mut PanelContext) -> Result<String, String> {
        let library = &context.store.library;
        let setup = preview_setup("1", DEFAULT_DIFFICULTY);
        let dummy = range_dummy(self.settings.value.on_beat, self.settings.value.jumps);
        let mut sandbox = Sandbox { subject: Some(Subject::FiringRange), ..Sandbox::default() };
        let bare_run = DummyRun::new(&sandbox, &library.content, library.yard(), setup.clone(), dummy);
        let bare_damage = damage_per_second(bare_run.map_err(|error| error.to_string())?);

        sandbox.augments.extend(self.worn_roll());
        let dummy_run = self.playback.restart(context, &sandbox, setup, dummy)?;
        let augment_name =
            dummy_run.run().first_view().player().augments.first().map(|augment| augment.name.clone());
        Ok(match augment_name {
            Some(name) => describe_gain(&name, damage_per_second(dummy_run), bare_damage),
            None => {
                format!("Click a card to wear it. With none: {bare_damage:.1} damage a second (30 s test)")
            }
        })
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
        let ui = editor_ui(context.editor);
        self.settings.show(ui, &dropdown_options(context.store));
        for (view, button, body) in self.views {
            widgets::set_enabled(ui, button, view != self.view);
            widgets::set_visible(ui, body, view == self.view);
        }
        self.diagnostics = context.store.diagnostics(&self.file());
        self.damage_summary = self.start_firing_range(context);
        self.draw_samples(context);
        self.show_findings(context);
    }

    fn on_message(&mut self, message: &UiMessage, context: &mut PanelContext) -> bool {
        self.playback.on_message(message, context);
        if let Some(&(view, ..)) =
            self.views.iter().find(|(_, button, _)| widgets::is_click(message, *button))
        {
            self.view = view;
            return true;
        } else if widgets::is_click(message, self.reroll_button) {
            self.samples.reroll();
            return true;
        } else if widgets::is_click(message, self.play_button) {
            let wear = self.worn_roll().map(|roll| format!("--wear={roll}"));
            context.start_game(&wear.into_iter().chain(["--try=range".to_owned()]).collect::<Vec<_>>());
        } else if widgets::is_click(message, self.copy_button) {
            context.open_copy_dialog(&self.file());
        }
        let file = self.file();
        let AugmentSettings { pool, against, .. } = &self.settings.value;
        self.lab.on_message(message, context, pool, Some(against.as_str()).filter(|&id| id != NO_RIVAL))
            || self.table.on_message(message, context, &file, self.lab.worth_of(pool))
            || self.samples.on_message(message, editor_ui(context.editor))
            || self
                .settings
                .on_message(message, editor_ui(context.editor), || dropdown_options(context.store))
    }

    fn update(&mut self, context: &mut PanelContext, dt: f32) -> bool {
        if self.samples.area.update_width(editor_ui(context.editor)) {
            self.draw_samples(context);
        }
        if self.comparison.update_width(editor_ui(context.editor)) | self.lab.update(context) {
            self.show_findings(context);
        }
        let is_playing = self.playback.update(context, dt, has_no_enemies);
        if context.has_viewport
            && let (Some(dummy_run), Ok(summary)) = (&self.playback.dummy_run, &self.damage_summary)
        {
            context
                .viewport
                .set_caption(editor_ui(context.editor), &format!("{summary}\n{}", meter_text(dummy_run)));
        }
        is_playing || self.lab.is_running()
    }
}

/// Adds the options of the `against` setting to the ids of the content.
fn dropdown_options(store: &ContentStore) -> KnownIds {
    let mut names = store.known_ids.clone();
    let pools = names.get("augments").into_iter().flatten().cloned();
    names.insert("rival pools".into(), pools.chain([NO_RIVAL.to_owned()]).collect());
    names
}
