//! The row of the Augments panel that starts the balance lab, and does things with what it has found.

use super::{lab_job::LabJob, table_view::edit_pool};
use crate::{
    form::{Form, SettingsForm},
    panels::context::PanelContext,
    widgets::{self, Widget, editor_ui},
};
use ashroot_lab::{ExperimentConfig, findings::Worth};
use fyrox::{
    core::reflect::prelude::*,
    gui::{UserInterface, message::UiMessage},
};

/// Its buttons are always there, and only greyed out, so that none of them moves.
pub struct LabBar {
    pub root: Widget,
    pub job: Option<LabJob>,
    settings: SettingsForm<LabSettings>,
    start_button: Widget,
    stop_button: Widget,
    apply_button: Widget,
    save_button: Widget,
    report_button: Widget,
}

#[derive(Clone, Debug, Reflect)]
struct LabSettings {
    /// The most single fights to play. The lab stops sooner once every verdict is sure.
    #[reflect(min_value = 0.0, max_value = 10000.0)]
    fights: u32,
    /// How many whole runs the average bot then plays on Normal, with this pool in place of all others.
    #[reflect(min_value = 0.0, max_value = 10000.0)]
    runs: u32,
}

impl LabBar {
    pub fn new(ui: &mut UserInterface) -> Self {
        let defaults = LabSettings { fights: ExperimentConfig::ENOUGH_FIGHTS, runs: 20 };
        let settings = SettingsForm::new(defaults, Form::horizontal(ui, "lab"));
        let ctx = &mut ui.build_ctx();
        let buttons = [
            ("Run the lab", "Have the bot measure what each stat, unique and rarity of this pool is worth"),
            ("Stop the lab", "Keep what has been measured so far"),
            ("Use all prices", "Put every suggested price into this pool, as one step that can be undone"),
            ("Save suggested pool", "Write this pool, with the suggested prices, to a new file"),
            ("Open the report", "Show all the findings in the browser"),
        ]
        .map(|(text, tooltip)| widgets::button(ctx, text, tooltip));
        let root = widgets::wrapping_row(ctx, [settings.root()].into_iter().chain(buttons));
        let [start_button, stop_button, apply_button, save_button, report_button] = buttons;
        Self {
            root,
            job: None,
            settings,
            start_button,
            stop_button,
            apply_button,
            save_button,
            report_button,
        }
    }

    /// What the lab has found of a pool, if that is the one that it measures.
    pub fn worth_of(&self, pool_id: &str) -> Option<&Worth> {
        self.job.as_ref().filter(|job| job.pool_id == pool_id)?.worth()
    }

    pub fn is_running(&self) -> bool {
        self.job.as_ref().is_some_and(LabJob::is_running)
    }

    pub fn show(&mut self, context: &mut PanelContext, pool_id: &str) {
        let ui = editor_ui(context.editor);
        self.settings.show(ui, &context.store.known_ids);
        let pool = context.store.library.content.pools.get(pool_id);
        let has_suggestions = self
            .worth_of(pool_id)
            .zip(pool)
            .is_some_and(|(worth, pool)| worth.apply_suggestions(&mut pool.clone()) > 0);
        widgets::set_enabled(ui, self.start_button, !self.is_running());
        widgets::set_enabled(ui, self.stop_button, self.is_running());
        widgets::set_enabled(ui, self.apply_button, has_suggestions);
        widgets::set_enabled(ui, self.save_button, has_suggestions);
        widgets::set_enabled(ui, self.report_button, self.job.is_some());
    }

    /// Returns whether the lab's results have to be shown again.
    pub fn on_message(
        &mut self,
        message: &UiMessage,
        context: &mut PanelContext,
        pool_id: &str,
        rival_id: Option<&str>,
    ) -> bool {
        let store = context.store;
        let report = |outcome: Result<String, String>| {
            outcome.map_or_else(|error| store.report_error(error), |done| store.report_success(done))
        };
        self.settings.on_message(message, editor_ui(context.editor), || &store.known_ids);
        if widgets::is_click(message, self.start_button) {
            let LabSettings { fights, runs } = self.settings.value;
            self.job = LabJob::start(store, pool_id, rival_id, runs, fights)
                .map_err(|error| store.report_error(error))
                .ok();
            return true;
        }
        let Some(job) = &mut self.job else { return false };
        if widgets::is_click(message, self.stop_button) {
            job.stop();
            job.update_findings();
            return true;
        } else if widgets::is_click(message, self.report_button) {
            report(job.open_report());
        } else if widgets::is_click(message, self.save_button) {
            report(job.save_suggested_pool(store));
        } else if let Some(worth) = job.worth().filter(|_| widgets::is_click(message, self.apply_button)) {
            edit_pool(context, &format!("augments/{pool_id}.ron"), |pool| _ = worth.apply_suggestions(pool));
        }
        false
    }

    /// Returns whether there are new findings.
    pub fn update(&mut self, context: &PanelContext) -> bool {
        self.job.as_mut().is_some_and(|job| {
            let is_due = job.receive_records(context.store);
            if is_due {
                job.update_findings();
            }
            is_due
        })
    }
}
