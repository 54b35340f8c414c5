//! The game's side of the player's folder: when runs are saved, and what the player is told.

use super::{App, Session, log::Purpose};
use crate::{settings::Settings, terminal::warn};
use ashroot_keep::{Desk, Home, Keeper, Kept, Profile, Survey};
use fyrox::plugin::PluginContext;
use std::{collections::VecDeque, path::PathBuf, sync::mpsc::Receiver, time::Duration};

pub(super) struct Keeping {
    pub keeper: Keeper,
    /// As of the last answer.
    pub survey: Survey,
    /// What the title screen has to say, until it is dismissed.
    pub troubles: Vec<String>,
    /// Not yet shown: whether each is a trouble, and its text.
    pub news: Vec<(bool, String)>,
    /// How often a run has been written.
    pub saves: u32,
    /// Whether the last try to write one failed.
    pub has_failed: bool,
    /// The titles of the feats done in this run.
    pub feats: Vec<String>,
    awaited: VecDeque<Receiver<Answer>>,
}

enum Answer {
    /// With the title and rewards of each new feat.
    Kept(Kept, Vec<(String, String)>),
    Survey(Survey),
    Done(Vec<String>),
}

impl Keeping {
    /// Waits for the first survey.
    pub fn new(home: &Home, told: Vec<String>) -> Self {
        let (survey, troubles, news, feats, awaited) = Default::default();
        let keeper = Keeper::new(home.clone());
        let mut keeping =
            Self { keeper, survey, troubles, news, saves: 0, has_failed: false, feats, awaited };
        keeping.complain(told);
        keeping.look();
        keeping.settle();
        keeping
    }

    /// Lets go of the run, and looks through the folder.
    pub fn look(&mut self) {
        self.ask(|desk| Answer::Survey(desk.survey()));
    }

    /// Saves the session's run if it has changed. One that is over, or `is_given_up`, goes to the history.
    pub fn keep(&mut self, session: &mut Session, settings: &Settings, is_given_up: bool) {
        let Some(log) = session.log.as_mut().filter(|_| session.viewer.is_none()) else { return };
        let Purpose::Kept(path) = &log.purpose else { return };
        let (path, is_over) = (path.clone(), is_given_up || session.run.world().outcome.is_some());
        log.restart_autosave();
        // A run of the bot's is only ever a replay.
        if !is_over && (session.bot.is_some() || !(log.is_unsaved || self.has_failed)) {
            return;
        }
        log.is_unsaved = false;
        let (mut tape, content, keeps_boosts) =
            (log.tape(&session.run), session.run.content().clone(), settings.keep_boosts);
        if is_over {
            log.purpose = Purpose::Closed;
        }
        tape.label.bot = session.bot.as_deref().cloned().or(tape.label.bot);
        self.ask(move |desk| {
            let kept =
                if is_over { desk.finish(&path, &tape, keeps_boosts) } else { desk.save(&path, &tape) };
            let feats = kept.feats.iter().map(|name| &content.feats[name]);
            let feats = feats.map(|feat| (feat.title.clone(), feat.rewards(&content))).collect();
            Answer::Kept(kept, feats)
        });
    }

    pub fn store(&mut self, settings: &Settings, home: &Home) {
        let (settings, home) = (settings.clone(), home.clone());
        self.ask(move |_| Answer::Done(Vec::from_iter(settings.store(&home))));
    }

    /// Changes the profile, here and on disk.
    pub fn note(&mut self, change: impl Fn(&mut Profile) + Send + 'static) {
        change(&mut self.survey.profile);
        self.ask(move |desk| Answer::Done(desk.note(change)));
    }

    /// Takes or declines a backup that is on offer, and waits for that.
    pub fn answer_offer(&mut self, offer: PathBuf, takes: bool) {
        self.ask(move |desk| {
            Answer::Done(
                if takes { desk.restore(&offer) } else { desk.decline(&offer) }.err().into_iter().collect(),
            )
        });
        self.look();
        self.settle();
    }

    /// Takes in the answers that have come.
    pub fn poll(&mut self) {
        while let Some(answer) = self.awaited.front().and_then(|awaited| awaited.try_recv().ok()) {
            self.awaited.pop_front();
            self.take(answer);
        }
    }

    /// Waits for all answers.
    pub fn settle(&mut self) {
        while let Some(awaited) = self.awaited.pop_front() {
            awaited.recv().into_iter().for_each(|answer| self.take(answer));
        }
    }

    pub fn complain(&mut self, troubles: impl IntoIterator<Item = String>) {
        for trouble in troubles {
            if !self.troubles.contains(&trouble) {
                warn(&trouble);
                self.troubles.push(trouble.clone());
            }
            self.news.push((true, trouble));
        }
    }

    fn ask(&mut self, job: impl FnOnce(&mut Desk) -> Answer + Send + 'static) {
        self.awaited.push_back(self.keeper.ask(job));
    }

    fn take(&mut self, answer: Answer) {
        match answer {
            Answer::Kept(kept, feats) => {
                (self.saves, self.has_failed) = (self.saves + u32::from(kept.is_written), !kept.is_written);
                kept.profile.into_iter().for_each(|profile| self.survey.profile = profile);
                for (title, rewards) in feats {
                    let rewards = if rewards.is_empty() { rewards } else { format!(" Unlocked: {rewards}.") };
                    self.news.push((false, format!("Feat done: {title}.{rewards}")));
                    self.feats.push(title);
                }
                self.complain(kept.troubles);
            }
            Answer::Survey(survey) => {
                self.complain(survey.troubles.clone());
                self.survey = survey;
            }
            Answer::Done(trouble) => self.complain(trouble),
        }
    }
}

impl App {
    /// Saves the run and waits for that, before it is left. The first failure keeps the player in the game.
    pub(super) fn may_leave(&mut self) -> bool {
        let is_kept = self.session.log.as_ref().is_some_and(|log| matches!(log.purpose, Purpose::Kept(_)));
        self.keeping.keep(&mut self.session, &self.kit.settings, self.options.bot.is_some());
        self.keeping.settle();
        if !is_kept || !self.keeping.has_failed || std::mem::replace(&mut self.is_warned, true) {
            return true;
        }
        self.keeping.news.push((true, "Choose it again to leave all the same.".to_owned()));
        false
    }

    /// However the window closes, the run and the settings are saved. On macOS nothing is dropped after this.
    pub(super) fn save_all(&mut self, context: &mut PluginContext) {
        self.remember_window_size(Duration::ZERO, context);
        self.apply_settings(context);
        self.may_leave();
    }
}
