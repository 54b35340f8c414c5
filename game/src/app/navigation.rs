//! Moves between screens and between sessions. What each button of the menus does is here.

use super::{
    autosave,
    input_state::InputState,
    options::Options,
    screens::ScreenState,
    services::Services,
    session::{PendingSession, RunChoice, Session, parse_seed_text},
    storage::Storage,
};
use crate::{
    settings::Settings,
    ui::{MAX_TITLE_ERRORS, MenuAction, ScreenFile, ScreenName, next_run},
};
use ashroot_core::time::Ticks;
use ashroot_language::tr;
use ashroot_save::{ReplayFile, SeedOrigin};
use ashroot_sim::event::Outcome;
use fyrox::plugin::PluginContext;

/// What the player's input asks of the navigator.
pub(super) enum Request {
    /// The action of a menu's button, or of a key that does the same.
    Action(MenuAction),
    Open(ScreenName),
    /// Skip the tutorial's lesson, or the dialogue that is being spoken.
    Skip,
}

/// Borrows the parts of the app that a change of screen or of session affects.
pub(super) struct Navigator<'a> {
    pub options: &'a Options,
    pub services: &'a mut Services,
    pub input: &'a mut InputState,
    pub screens: &'a mut ScreenState,
    pub storage: &'a mut Storage,
    pub session: &'a mut Session,
    pub pending_session: &'a mut Option<PendingSession>,
}

impl Navigator<'_> {
    pub fn handle(&mut self, request: Request, context: &mut PluginContext) {
        match request {
            Request::Action(action) => self.perform(action, context),
            Request::Open(screen) => self.open(screen, context),
            // After the tutorial's last lesson, the same key starts a real run.
            Request::Skip if self.session.tutorial().is_some_and(|tutorial| tutorial.lesson().is_none()) => {
                self.perform(MenuAction::StartFromTitle, context);
            }
            Request::Skip => {
                self.session.skip(&self.services.settings);
                self.services.hud.dismiss_toast();
            }
        }
    }

    /// Opens a screen, and captures the cursor for play or releases it for a menu.
    pub fn open(&mut self, screen: ScreenName, context: &PluginContext) {
        let mut closed_by = None;
        if screen != self.screens.current() {
            closed_by = self.input.last_press;
            self.screens.switch_to(screen);
            self.input.on_screen_changed();
            self.services.hud.map_screen.selected_room = None;
            self.on_screen_opened(screen);
        }
        self.services.input_collector.release_all();
        let window = &context.graphics_context.as_initialized_ref().window;
        if self.is_player_in_control() {
            self.services.input_collector.resume(&self.input.held, closed_by, &self.services.settings);
            self.input.cursor.capture(window);
        } else {
            self.input.cursor.release(window);
        }
    }

    /// Opens the pause menu, if the player is playing. The bot plays on.
    pub fn pause(&mut self, context: &PluginContext) {
        if self.is_player_in_control() {
            self.open(ScreenName::Paused, context);
        }
    }

    /// Opens the death screen, the ending or the victory screen, once the last moment of the run has been seen.
    pub fn open_end_screen_if_due(&mut self, context: &PluginContext) {
        if self.screens.current() == ScreenName::Playing && self.session.is_ready_for_end_screen() {
            let is_won = self.session.run().world().outcome == Some(Outcome::Won);
            let tells_ending = self.session.tells_story()
                && self.services.settings.story
                && self.session.run().setup().mode == "saga"
                && self.services.loaded_screens.has_file(ScreenFile::Ending, context.user_interfaces);
            let screen = match (is_won, tells_ending) {
                (true, true) => ScreenName::Ending,
                (true, false) => ScreenName::Victory,
                (false, _) => ScreenName::Death,
            };
            self.open(screen, context);
        }
    }

    pub fn advance_ending(&mut self, seconds: f32, context: &mut PluginContext) {
        if self.screens.current() == ScreenName::Ending
            && let Some(action) = self.screens.ending.advance(seconds, self.services.settings.text_waits)
        {
            self.perform(action, context);
        }
    }

    /// Replaces the session with the pending one, if that is ready.
    pub fn start_pending_session(&mut self, context: &mut PluginContext) {
        let Some(pending) = self.pending_session.take_if(|pending| pending.is_ready()) else { return };
        let first_screen = pending.first_screen;
        match pending.start(self.options, self.storage.profile(), self.services, context) {
            Ok(session) => {
                self.services.soundtrack.set_speech(None);
                let old_session = std::mem::replace(self.session, session);
                old_session.close(context);
                self.storage.feats_this_run.clear();
                self.select_run_choice_on_title();
                self.open(first_screen, context);
            }
            Err(error) => {
                self.services.messages.report_error(error);
                self.open(ScreenName::Title, context);
            }
        }
    }

    /// Saves the run, waits for that, and returns whether the player may leave. If saving fails, the first attempt
    /// to leave is refused with a warning.
    pub fn save_before_leaving(&mut self) -> bool {
        let has_save_file = self.session.is_saved_to_disk();
        if self.options.bot.is_some() {
            autosave::abandon_run(self.session, self.storage, &self.services.settings);
        } else {
            autosave::save_run(self.session, self.storage, &self.services.settings);
        }
        self.storage.wait_for_replies(&mut self.services.messages);
        let would_lose_progress = has_save_file && self.storage.has_last_save_failed;
        if would_lose_progress && !self.screens.has_warned_of_unsaved_run {
            self.screens.has_warned_of_unsaved_run = true;
            let warning = tr!(self.services.language(), "notice-unsaved");
            self.services.messages.show_warning(warning);
            return false;
        }
        true
    }

    fn perform(&mut self, action: MenuAction, context: &mut PluginContext) {
        if self.pending_session.is_some() {
            return;
        }
        let is_restart = matches!(action, MenuAction::RestartWithNewSeed | MenuAction::RestartWithSameSeed);
        if is_restart && self.session.restart_practice(self.services, context) {
            self.open(ScreenName::Playing, context);
            return;
        }
        let library = &self.services.library;
        match action {
            MenuAction::StartFromTitle => {
                // The end of the seed may have been typed in this very frame.
                let loaded_screens = &self.services.loaded_screens;
                loaded_screens.flush_input(ScreenFile::Title, context.user_interfaces);
                self.screens
                    .menus
                    .read_seed_box(loaded_screens.writer(ScreenFile::Title, context.user_interfaces));
                self.start_run(parse_seed_text(&self.screens.menus.seed), self.choice_on_title())
            }
            MenuAction::StartDaily => self.start_run(SeedOrigin::today(), self.choice_on_title()),
            MenuAction::RestartWithNewSeed => {
                self.start_run(SeedOrigin::Random, self.choice_of_current_run())
            }
            MenuAction::RestartWithSameSeed => {
                self.start_run(self.origin_of_current_seed(), self.choice_of_current_run())
            }
            MenuAction::StartTutorial => *self.pending_session = Some(PendingSession::tutorial(library)),
            MenuAction::Continue(path) => {
                let newest = self.storage.listing.saves.first().map(|save| save.path.clone());
                if let Some(path) = path.or(newest) {
                    *self.pending_session = Some(PendingSession::saved_run(&self.storage.worker, path));
                }
            }
            MenuAction::Practise(sandbox) => {
                let difficulty = &self.screens.menus.difficulty;
                let hero = next_run::chosen_hero(&self.services.settings, &library.content, "saga");
                *self.pending_session = Some(PendingSession::practice(library, *sandbox, difficulty, hero));
            }
            MenuAction::Watch(run_id) => {
                let path = self.options.home.replay(run_id);
                let read_replay = move || ReplayFile::read(&path).map_err(|error| error.to_string());
                *self.pending_session = Some(PendingSession::replay(read_replay, Ticks(0)));
            }

            MenuAction::Journal(tab) => {
                let screen = self.screens.journal.open(tab, !self.session.is_backdrop());
                self.open(screen, context);
            }
            MenuAction::Settings => self.open(ScreenName::Settings, context),
            MenuAction::Calibrate => self.open_calibration(context),
            MenuAction::Mods => self.open_mods(context),
            MenuAction::Credits
                if self.services.loaded_screens.has_file(ScreenFile::Credits, context.user_interfaces) =>
            {
                self.open(ScreenName::Credits, context)
            }
            MenuAction::Credits | MenuAction::LeaveCredits => self.leave_credits(context),
            MenuAction::StepLanguage(steps) => {
                self.services.settings.language = Some(self.services.languages.step(steps))
            }
            MenuAction::Back if self.session.is_backdrop() => self.open(ScreenName::Title, context),
            MenuAction::Back => self.open(self.screens.layers.return_to, context),
            MenuAction::Resume => self.open(ScreenName::Playing, context),

            MenuAction::ReviewDeath => {
                if self.session.start_review(self.services, context) {
                    self.open(ScreenName::Replay, context);
                }
            }
            MenuAction::ControlReplay(control) => self.session.control_replay(control),
            MenuAction::TakeOver => {
                if self.session.take_over(self.services, context) {
                    self.storage.feats_this_run.clear();
                    self.open(ScreenName::Playing, context);
                }
            }
            MenuAction::StopWatching => self.stop_watching(context),

            MenuAction::Abandon => {
                autosave::abandon_run(self.session, self.storage, &self.services.settings);
                self.return_to_title(context);
            }
            MenuAction::Title => self.return_to_title(context),
            MenuAction::Quit => {
                if self.save_before_leaving() {
                    context.loop_controller.exit();
                }
            }

            MenuAction::ChooseHero(id) => self.services.settings.hero = Some(id),
            MenuAction::SetHeat(conditions) => self.services.settings.heat = conditions,
            MenuAction::NextWeapon => self.select_next_weapon(),
            MenuAction::SaveModeAndDifficulty => self.remember_choice_on_title(),
            MenuAction::ToggleKeepBoosts => {
                self.services.settings.keep_boosts = !self.services.settings.keep_boosts
            }
            MenuAction::AnswerBackupOffer { restores } => self.answer_backup_offer(restores),
        }
    }

    fn on_screen_opened(&mut self, screen: ScreenName) {
        match screen {
            ScreenName::Paused => autosave::save_run(self.session, self.storage, &self.services.settings),
            ScreenName::Title => self.storage.refresh_listing(),
            // During a run the journal makes do with the old listing, since a new one would release the run's save.
            ScreenName::Journal if self.session.is_backdrop() => self.storage.refresh_listing(),
            ScreenName::Death => {
                if let Some((live, view)) = self.session.playing_mut() {
                    live.prepare_review(view);
                }
            }
            _ => {}
        }
    }

    fn leave_credits(&mut self, context: &PluginContext) {
        let screen = match self.session.run().world().outcome {
            _ if self.session.is_backdrop() => ScreenName::Title,
            Some(Outcome::Won) => ScreenName::Victory,
            Some(Outcome::Died) => ScreenName::Death,
            None => ScreenName::Paused,
        };
        self.open(screen, context);
    }

    fn open_calibration(&mut self, context: &PluginContext) {
        if self.services.loaded_screens.has_file(ScreenFile::Calibration, context.user_interfaces) {
            self.open(ScreenName::Calibration, context);
        } else {
            let warning =
                "The content has no ui/calibration.ui. Set the sound delay with its slider instead.";
            self.services.messages.show_warning(warning);
        }
    }

    /// Mods change the rules, so they cannot be changed in a run.
    fn open_mods(&mut self, context: &PluginContext) {
        if !self.services.loaded_screens.has_file(ScreenFile::Mods, context.user_interfaces) {
            self.services.messages.show_warning("The content has no ui/mods.ui.");
        } else if self.session.is_backdrop() {
            self.screens.mods.folder = self.options.home.mods_folder();
            self.open(ScreenName::Mods, context);
        }
    }

    fn is_player_in_control(&self) -> bool {
        self.screens.current() == ScreenName::Playing && self.options.bot.is_none()
    }

    fn start_run(&mut self, seed_origin: SeedOrigin, choice: RunChoice) {
        // The last run's carryover must be in the profile first.
        self.storage.wait_for_replies(&mut self.services.messages);
        let profile = self.storage.profile();
        *self.pending_session =
            Some(PendingSession::new_run(seed_origin, &choice, self.options, self.services, profile));
    }

    /// Goes from a death review back to the death screen, or from a replay back to the journal.
    fn stop_watching(&mut self, context: &mut PluginContext) {
        if self.session.leave_review(self.services, context) {
            self.open(ScreenName::Death, context);
        } else {
            *self.pending_session =
                Some(PendingSession::backdrop(&self.services.library, ScreenName::Journal));
        }
    }

    fn return_to_title(&mut self, context: &PluginContext) {
        if self.session.is_backdrop() {
            self.open(ScreenName::Title, context);
        } else if self.save_before_leaving() {
            *self.pending_session = Some(PendingSession::backdrop(&self.services.library, ScreenName::Title));
        }
    }

    /// An origin that gives the current run's seed again. A random seed counts as typed the second time.
    fn origin_of_current_seed(&self) -> SeedOrigin {
        let seed = self.session.run().setup().seed;
        match self.session.live().map(|live| &live.recording.meta.origin) {
            Some(origin) if origin.seed() == Some(seed) => origin.clone(),
            _ => SeedOrigin::Typed(seed.to_string()),
        }
    }

    fn choice_on_title(&self) -> RunChoice {
        let menus = &self.screens.menus;
        let (settings, content) = (&self.services.settings, &self.services.library.content);
        RunChoice {
            mode: menus.mode.clone(),
            difficulty: menus.difficulty.clone(),
            hero: next_run::chosen_hero(settings, content, &menus.mode),
            heat: next_run::chosen_heat(settings, self.storage.profile(), content, &menus.mode),
        }
    }

    /// Nobody chose the tutorial's mode and difficulty, so a run that follows it gets the title screen's.
    fn choice_of_current_run(&self) -> RunChoice {
        if self.session.tutorial().is_some() {
            return self.choice_on_title();
        }
        let setup = self.session.run().setup();
        // The daily run's hero and Heat were drawn, and are not carried on. A save may have a hero that the library lacks.
        let is_daily = self
            .session
            .live()
            .is_some_and(|live| matches!(live.recording.meta.origin, SeedOrigin::Daily { .. }));
        let (hero, heat) = if is_daily || setup.hero_id(&self.services.library.content).is_err() {
            let RunChoice { hero, heat, .. } = self.choice_on_title();
            (hero, heat)
        } else {
            (setup.hero.clone(), setup.heat.clone())
        };
        RunChoice { mode: setup.mode.clone(), difficulty: setup.difficulty.clone(), hero, heat }
    }

    /// If the current run is the player's own, selects its mode and difficulty on the title screen.
    fn select_run_choice_on_title(&mut self) {
        let RunChoice { mode, difficulty, .. } = self.choice_of_current_run();
        let content = &self.services.library.content;
        // A save brings its own content, which may have a mode that the library lacks.
        let is_installed =
            content.modes.contains_key(&mode) && content.difficulties.contains_key(&difficulty);
        if self.session.is_saved_to_disk() && !self.session.has_bot() && is_installed {
            self.screens.menus.mode = mode;
            self.screens.menus.difficulty = difficulty;
            self.remember_choice_on_title();
        }
    }

    fn remember_choice_on_title(&mut self) {
        let RunChoice { mode, difficulty, .. } = self.choice_on_title();
        self.services.settings.mode = mode;
        self.services.settings.difficulty = difficulty;
    }

    /// Cycles through the unlocked starting weapons. After the last comes `None`, the hero's own weapon.
    fn select_next_weapon(&mut self) {
        let Services { library, settings, .. } = self.services;
        let unlocked = self.storage.profile().unlocked_weapons(&library.content);
        let next = unlocked.into_iter().find(|weapon| Some(*weapon) > settings.weapon.as_ref());
        settings.weapon = next.cloned();
    }

    /// Dismisses the errors that the title screen shows, and restores or declines the backup that it offers.
    fn answer_backup_offer(&mut self, restores: bool) {
        let Services { settings, messages, .. } = self.services;
        messages.dismiss_title_errors(MAX_TITLE_ERRORS);
        let Some(backup) = self.storage.listing.backups.first().cloned() else { return };
        let is_settings_backup = backup.with_extension("") == self.options.home.settings();
        self.storage.answer_backup_offer(backup, restores, messages);
        if restores && is_settings_backup {
            let (restored, errors) = Settings::load(&self.options.home);
            *settings = restored;
            messages.report_errors(errors);
        }
    }
}
