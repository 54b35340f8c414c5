//! What the buttons of the menus do.

use super::{
    App,
    log::Purpose,
    start::{Coming, origin_of},
    viewer::Viewer,
};
use crate::{
    settings::Settings,
    ui::{Action, MOST_TROUBLES, ScreenName},
};
use ashroot_keep::{Origin, Tape};
use ashroot_sim::time::Ticks;
use fyrox::plugin::PluginContext;

impl App {
    pub(super) fn act(&mut self, action: Action, context: &mut PluginContext) {
        if self.coming.is_some() {
            return;
        }
        let again = self.session.log.as_ref().filter(|_| matches!(action, Action::Again | Action::Retry));
        if let Some((run, log)) = again.and_then(|log| log.again()) {
            self.session.practise(run, log, &mut self.kit, context);
            return self.show(ScreenName::Playing, context);
        }
        match action {
            Action::Begin => self.begin(origin_of(&self.menus.seed), self.chosen_on_title()),
            Action::Daily => self.begin(Origin::today(), self.chosen_on_title()),
            Action::Tutorial => self.coming = Some(Coming::tutorial(&self.kit)),
            Action::Again => self.begin(Origin::Random, self.chosen_for_this_run()),
            Action::Retry => {
                let origin = self.session.log.as_ref().map(|log| log.label.origin.clone());
                let (seed, origin) = (self.session.run.setup().seed, origin.unwrap_or(Origin::Random));
                let origin =
                    if origin.seed() == Some(seed) { origin } else { Origin::Typed(seed.to_string()) };
                self.begin(origin, self.chosen_for_this_run());
            }
            Action::Continue(save) => {
                let save = save.or(self.keeping.survey.saves.first().map(|save| save.path.clone()));
                self.coming = save.map(|path| Coming::saved(&self.keeping.keeper, path));
            }
            Action::Practise(tryout) => {
                self.coming = Some(Coming::practice(&self.kit, *tryout, ("saga", &self.menus.difficulty)));
            }
            Action::Watch(run) => {
                let path = self.options.home.replay(run);
                let read = move || Tape::read(&path).map_err(|error| error.to_string());
                self.coming = Some(Coming::replay(read, Ticks(0)));
            }
            Action::Journal(tab) => {
                let dialog = self.journal.open(tab, !self.session.is_backdrop());
                self.show(dialog, context);
            }
            Action::Settings => self.show(ScreenName::Settings, context),
            Action::Back if self.session.is_backdrop() => self.show(ScreenName::Title, context),
            Action::Back => self.show(self.layers.behind, context),
            Action::Review => {
                if let Some(review) = self.review.take().and_then(|review| review.join().ok()?) {
                    self.session.review(review, &mut self.kit, context);
                    self.show(ScreenName::Replay, context);
                }
            }
            Action::Steer(order) => {
                self.session.viewer.iter_mut().for_each(|it| it.obey(order, &self.session.run))
            }
            Action::TakeOver if self.session.take_over(&mut self.kit, context) => {
                self.keeping.feats.clear();
                self.show(ScreenName::Playing, context);
            }
            Action::StopWatching if self.session.leave_review(&mut self.kit, context) => {
                self.show(ScreenName::Death, context);
            }
            Action::StopWatching => self.coming = Some(Coming::backdrop(&self.kit, ScreenName::Journal)),
            Action::Resume => self.show(ScreenName::Playing, context),
            Action::Abandon => {
                self.keeping.keep(&mut self.session, &self.kit.settings, true);
                self.act(Action::Title, context);
            }
            Action::Title if self.session.is_backdrop() => self.show(ScreenName::Title, context),
            Action::Title if self.may_leave() => {
                self.coming = Some(Coming::backdrop(&self.kit, ScreenName::Title))
            }
            Action::Quit if self.may_leave() => context.loop_controller.exit(),
            Action::Title | Action::Quit | Action::TakeOver => {}
            Action::NextWeapon => {
                let unlocked = self.keeping.survey.profile.weapons(&self.kit.library.content);
                let next =
                    unlocked.into_iter().find(|weapon| Some(*weapon) > self.kit.settings.weapon.as_ref());
                self.kit.settings.weapon = next.cloned();
            }
            Action::RememberChoice => self.remember_choice(),
            Action::KeepBoosts => self.kit.settings.keep_boosts ^= true,
            Action::Backup { takes } => self.answer_offer(takes),
        }
    }

    /// What has to be done on the way to another screen.
    pub(super) fn enter(&mut self, screen: ScreenName) {
        let is_aside = |it| matches!(it, ScreenName::Settings | ScreenName::Journal | ScreenName::Map);
        self.menus.enter(is_aside(screen) || (is_aside(self.layers.open) && screen != ScreenName::Playing));
        self.deck.reset();
        (self.is_warned, self.board.is_listening, self.kit.hud.map.chosen) = (false, false, None);
        (self.hand.pressed, self.hand.last_press) = (None, None);
        match screen {
            // Looking lets go of the run's save.
            ScreenName::Journal if !self.session.is_backdrop() => {}
            ScreenName::Paused => self.keeping.keep(&mut self.session, &self.kit.settings, false),
            ScreenName::Title | ScreenName::Journal => self.keeping.look(),
            ScreenName::Death => {
                let tape = self.session.log.as_ref().map(|log| log.tape(&self.session.run));
                self.review = tape.map(|tape| std::thread::spawn(|| Viewer::of_death(tape)));
            }
            _ => {}
        }
    }

    /// Has the title screen offer the mode and the difficulty of the run that has just come, if it is the player's.
    pub(super) fn adopt_setup(&mut self) {
        let is_kept = self.session.log.as_ref().is_some_and(|log| matches!(log.purpose, Purpose::Kept(_)));
        let (setup, content) = (self.session.run.setup(), &self.kit.library.content);
        // A save brings its own content, which may have a mode that the library lacks.
        let is_known =
            content.modes.contains_key(&setup.mode) && content.difficulties.contains_key(&setup.difficulty);
        if is_kept && is_known && self.session.bot.is_none() {
            (self.menus.mode, self.menus.difficulty) = self.chosen_for_this_run();
            self.remember_choice();
        }
    }

    fn remember_choice(&mut self) {
        (self.kit.settings.mode, self.kit.settings.difficulty) = self.chosen_on_title();
    }

    /// A mode and a difficulty.
    fn chosen_on_title(&self) -> (String, String) {
        (self.menus.mode.clone(), self.menus.difficulty.clone())
    }

    /// Those of the run on show. Nobody chose the tutorial's, so what follows it has the title's.
    fn chosen_for_this_run(&self) -> (String, String) {
        let setup = self.session.run.setup();
        match self.session.tutorial {
            Some(_) => self.chosen_on_title(),
            None => (setup.mode.clone(), setup.difficulty.clone()),
        }
    }

    fn begin(&mut self, origin: Origin, (mode, difficulty): (String, String)) {
        // What the last run left must be in the profile first.
        self.keeping.settle();
        let profile = &self.keeping.survey.profile;
        self.coming = Some(Coming::run(&self.options, &self.kit, profile, origin, (&mode, &difficulty)));
    }

    fn answer_offer(&mut self, takes: bool) {
        self.keeping.troubles.truncate(self.keeping.troubles.len().saturating_sub(MOST_TROUBLES));
        let Some(offer) = self.keeping.survey.offers.first().cloned() else { return };
        let is_settings = offer.with_extension("") == self.options.home.settings();
        self.keeping.answer_offer(offer, takes);
        if takes && is_settings {
            let (settings, told) = Settings::load(&self.options.home);
            self.kit.settings = settings;
            self.keeping.complain(told);
        }
    }
}
