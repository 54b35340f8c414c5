//! The part of the Augments panel that starts the balance lab and shows what it finds.

use super::{lab_charts::draw_lab_charts, lab_job::LabJob};
use crate::{
    form::{Form, SettingsForm},
    panels::context::PanelContext,
    widgets::{self, DrawingArea, Label, Widget, colors, editor_ui},
};
use fyrox::{
    core::{algebra::Vector2, reflect::prelude::*},
    gui::{UserInterface, message::UiMessage},
};

/// The charts are laid out for at least this many pixels.
const MIN_WIDTH: f32 = 640.0;

pub struct LabView {
    pub toolbar: Widget,
    pub body: Widget,
    settings: SettingsForm<LabSettings>,
    start_button: Widget,
    stop_button: Widget,
    report_button: Widget,
    save_button: Widget,
    status: Label,
    charts: DrawingArea,
    job: Option<LabJob>,
}

#[derive(Clone, Debug, Reflect)]
struct LabSettings {
    /// How many single fights to play, each without augments and with every stat and rarity. More fights give
    /// narrower intervals.
    #[reflect(min_value = 0.0, max_value = 10000.0)]
    fights: u32,
    /// How many whole runs the average bot plays on Normal, with this pool in place of all others.
    #[reflect(min_value = 0.0, max_value = 10000.0)]
    runs: u32,
}

impl LabView {
    pub fn new(ui: &mut UserInterface) -> Self {
        let settings = SettingsForm::new(LabSettings { fights: 100, runs: 20 }, Form::horizontal(ui, "lab"));
        let ctx = &mut ui.build_ctx();
        let start_button = widgets::button(
            ctx,
            "Run the lab",
            "Have the bot measure what each stat and rarity of this pool is worth",
        );
        let stop_button = widgets::button(ctx, "Stop the lab", "Keep what has been measured so far");
        let report_button = widgets::button(ctx, "Open the report", "Show all the findings in the browser");
        let save_button = widgets::button(
            ctx,
            "Save suggested pool",
            "Write this pool, with the suggested prices, to a new file",
        );
        for button in [stop_button, report_button, save_button] {
            ctx[button].set_visibility(false);
        }
        let status = Label::wrapping(ctx);
        let charts = DrawingArea::new(ctx, "findings");
        let toolbar = widgets::wrapping_row(
            ctx,
            [settings.root(), start_button, stop_button, report_button, save_button],
        );
        let body = widgets::column(ctx, [status.root(), charts.root()]);
        Self {
            toolbar,
            body,
            settings,
            start_button,
            stop_button,
            report_button,
            save_button,
            status,
            charts,
            job: None,
        }
    }

    pub fn refresh(&mut self, context: &mut PanelContext) {
        self.settings.show(editor_ui(context.editor), &context.store.known_ids);
    }

    /// Returns whether a setting has changed.
    pub fn on_message(&mut self, message: &UiMessage, context: &mut PanelContext, pool_id: &str) -> bool {
        if widgets::is_click(message, self.start_button) {
            let LabSettings { fights, runs } = self.settings.value;
            self.job = match LabJob::start(context.store, pool_id, runs, fights) {
                Ok(job) => Some(job),
                Err(error) => {
                    context.store.report_error(error);
                    None
                }
            };
            self.draw_charts(editor_ui(context.editor));
        } else if let Some(job) = &mut self.job {
            if widgets::is_click(message, self.stop_button) {
                job.stop();
                self.draw_charts(editor_ui(context.editor));
            } else if widgets::is_click(message, self.report_button) {
                job.last_outcome = Some(job.open_report());
            } else if widgets::is_click(message, self.save_button) {
                job.last_outcome = Some(job.save_suggested_pool(context.store));
            }
        }
        self.settings.on_message(message, editor_ui(context.editor), || &context.store.known_ids)
    }

    /// Returns whether the lab is running.
    pub fn update(&mut self, context: &mut PanelContext) -> bool {
        let ui = editor_ui(context.editor);
        let is_resized = self.charts.update_width(ui);
        let has_new_results = self.job.as_mut().is_some_and(LabJob::receive_records);
        if is_resized || has_new_results {
            self.draw_charts(ui);
        }

        let Some(job) = &self.job else { return false };
        let is_running = job.is_running();
        widgets::set_visible(ui, self.start_button, !is_running);
        widgets::set_visible(ui, self.stop_button, is_running);
        widgets::set_visible(ui, self.report_button, true);
        widgets::set_visible(ui, self.save_button, job.has_suggested_prices() && !is_running);

        let mut status = job.describe_progress();
        let mut color = None;
        if job.has_pool_changed(context.store) {
            status += " The pool has changed since.";
            color = Some(colors::WARNING);
        }
        match &job.last_outcome {
            Some(Ok(done)) => {
                status += &format!(" {done}");
                color = Some(colors::GOOD);
            }
            Some(Err(error)) => {
                status += &format!(" {error}");
                color = Some(colors::ERROR);
            }
            None => {}
        }
        self.status.set(ui, &status, color);
        is_running
    }

    fn draw_charts(&mut self, ui: &mut UserInterface) {
        let width = self.charts.size().x.max(MIN_WIDTH);
        let findings = self.job.as_mut().and_then(LabJob::update_findings);
        self.charts.draw(ui, |painter| {
            let height = findings.map_or(0.0, |findings| draw_lab_charts(painter, width, findings));
            Vector2::new(0.0, height)
        });
    }
}
